//! Where sound goes: to a card as it happens, or onto a tape.

use std::time::Duration;

use serde::{Serialize, Serializer};

use super::clip::Clip;
use super::mixer::Track;
use crate::view::Effect;

/// What a clip was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Text(String),
    #[serde(serialize_with = "as_one_word")]
    Effect(Effect),
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn as_one_word<S: Serializer>(effect: &Effect, serializer: S) -> Result<S::Ok, S::Error> {
    match effect {
        Effect::Tune(_) => serializer.serialize_str("tune"),
        Effect::Call(_) => serializer.serialize_str("call"),
        other => other.serialize(serializer),
    }
}

impl Source {
    pub fn track(&self) -> Track {
        match self {
            Self::Text(_) => Track::Voice,
            Self::Effect(_) => Track::Effect,
        }
    }
}

pub trait Outlet {
    /// Whether its clock is the real one. Any other stands still while a sentence is made.
    const IS_LIVE: bool;

    fn set_volume(&mut self, volume: u32, now: Duration);

    fn play(&mut self, source: Source, clip: Clip, now: Duration);

    /// Stops the voice.
    fn hush(&mut self, now: Duration);

    /// How much of the sentence is still to be heard.
    fn speech_left(&self, now: Duration) -> Duration;

    fn fault(&self) -> Option<String>;
}
