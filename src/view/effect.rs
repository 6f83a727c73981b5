//! The sounds that are not speech.

use serde::{Deserialize, Serialize};

use super::call::Call;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    Press,
    Meal,
    Change,
    Oars,
    Steps,
    Rocket,
    Daydream,
    Idea,
    Refusal,
    Ending,
    Lullaby,
    Tune(Tune),
    Call(Call),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tune {
    Meadow,
    Autumn,
    Snow,
    Shore,
    Space,
    Finale,
}
