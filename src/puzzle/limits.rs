//! The limits that several puzzles share.

/// The most seats that a boat may have.
pub const MOST_SEATS: u32 = 20;

/// A puzzle with more states than this has them hashed, since a search may meet very few.
pub const MOST_NUMBERED_STATES: usize = 1 << 20;
