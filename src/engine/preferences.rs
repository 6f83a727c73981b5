//! What a grown-up sets on the box itself.

use serde::{Deserialize, Serialize};

/// The speeds of the voice and the text, in percent of the usual one.
pub const SPEEDS: [u32; 5] = [70, 85, 100, 120, 140];

pub const MOST_BEDTIME_TALES: u32 = 6;

/// Each is `None` until it has been set, and the config decides until then.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// In percent.
    pub volume: Option<u32>,
    /// One of [`SPEEDS`].
    pub speed: Option<u32>,
    /// A language's code.
    pub language: Option<String>,
    pub bedtime_tales: Option<u32>,
}

impl Preferences {
    /// Whether the grown-ups' screen could have set these.
    pub fn is_in_range(&self) -> bool {
        self.volume.is_none_or(|volume| volume <= 100)
            && self.speed.is_none_or(|speed| SPEEDS.contains(&speed))
            && self.bedtime_tales.is_none_or(|count| (1..=MOST_BEDTIME_TALES).contains(&count))
    }
}
