//! Which tale of a series is wanted, and for whom.

use crate::library::Listing;
use crate::name;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Listen,
    /// The same tales for an empty room, less any that would give a challenge's answer away.
    Attract,
    Bedtime,
}

#[derive(Clone)]
pub struct Order {
    pub number: u32,
    pub occasion: Occasion,
    pub children: Vec<String>,
    /// Whether it follows another of the same bedtime, and so needs no greeting.
    pub follows: bool,
}

impl Order {
    /// Whether a puzzle may be a guest. No child is ever in the puzzle that she is told.
    pub(super) fn welcomes(&self, listing: &Listing) -> bool {
        let suits = match self.occasion {
            Occasion::Listen => true,
            Occasion::Attract => listing.challenges.is_empty(),
            Occasion::Bedtime => false,
        };
        suits && listing.file.is_some() && !listing.names.iter().any(|name| self.is_a_child(name))
    }

    /// Whether a name is a child's, or has one among its words.
    pub(super) fn is_a_child(&self, name: &str) -> bool {
        let mut parts = name.split_whitespace().chain([name]);
        parts.any(|part| self.children.iter().any(|child| name::same(part, child)))
    }
}
