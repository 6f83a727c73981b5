//! The rules of the three puzzles.

mod crossing;
pub mod ferry;
pub(crate) mod fold;
pub mod forest;
mod narration;
pub mod river;
mod route;

/// The most seats that a boat may have.
pub const MOST_SEATS: u32 = 20;
