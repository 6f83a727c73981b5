//! The rules of the three puzzles.

pub mod ferry;
pub(crate) mod fold;
pub mod forest;
pub mod river;

/// The most seats that a boat may have.
pub const MOST_SEATS: u32 = 20;
