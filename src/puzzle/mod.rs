//! The rules of the puzzles.

// The two families.
mod cover;
pub(crate) mod crossings;
pub mod forests;
pub(crate) mod vessels;

// What the families share, and the puzzles that a box has.
pub(crate) mod album;
pub(crate) mod cast;
mod file;
mod inventing;
pub(crate) mod levels;
pub(crate) mod library;
mod limits;
pub(crate) mod naming;
pub(crate) mod telling;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use crossings::river;
pub(crate) use crossings::{CrossingStory, Load, State, ferry};
pub use forests as forest;
pub(crate) use forests::{ForestStory, Invariant};
pub(crate) use limits::MOST_SEATS;
