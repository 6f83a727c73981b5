//! What names one invented puzzle.

use serde::{Deserialize, Serialize};

/// The same four values give the same puzzle on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// The name of a family of puzzles.
    pub kind: String,
    /// How hard it is, from 1.
    pub number: u32,
    pub seed: u32,
    /// How many of the album's animals may be in its cast. The last of them always is.
    pub album: usize,
}
