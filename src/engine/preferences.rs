//! What a grown-up sets on the box itself.

use serde::{Deserialize, Serialize};

/// The speeds of the voice and the text, in percent of the usual one.
pub const SPEEDS: [u32; 5] = [70, 85, 100, 120, 140];

/// Each is `None` until it has been set, and the config decides until then.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// In percent.
    pub volume: Option<u32>,
    /// One of [`SPEEDS`].
    pub speed: Option<u32>,
    /// A language's code.
    pub language: Option<String>,
}

impl Preferences {
    /// Whether the grown-ups' screen could have set these.
    pub fn is_in_range(&self) -> bool {
        self.volume.is_none_or(|volume| volume <= 100)
            && self.speed.is_none_or(|speed| SPEEDS.contains(&speed))
    }
}
