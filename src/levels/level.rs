//! What names one invented puzzle.

use serde::{Deserialize, Serialize};

/// The kind of the levels whose number is their place on the path.
pub const PATH: &str = "path";

/// The same four values give the same puzzle on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// The name of a family of puzzles, or `path`.
    pub kind: String,
    /// How hard it is, or its place on the path, from 1.
    pub number: u32,
    pub seed: u32,
    /// How many of the album's animals may be in its cast. The last of them always is.
    pub album: usize,
}

impl Level {
    pub fn on_the_path(&self) -> Option<u32> {
        (self.kind == PATH).then_some(self.number)
    }
}
