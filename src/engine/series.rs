//! How far the box has come in its two series of tales.

use serde::{Deserialize, Serialize};

/// Each is the number of the next tale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub listen: u32,
    pub bedtime: u32,
}

impl Series {
    /// Skips what another box has told.
    pub fn merge(&mut self, other: Self) {
        (self.listen, self.bedtime) =
            (self.listen.max(other.listen), self.bedtime.max(other.bedtime));
    }
}
