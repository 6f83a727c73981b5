//! A forest from a file, with any animals and any meals.

#[cfg(feature = "cli")]
mod answer;
mod frontier;
mod rules;
mod telling;

pub use frontier::{DEFAULT_BUDGET, Frontier};
pub use rules::{Counts, Meal, Wood};

pub const MOST_KINDS: usize = 6;
pub const MOST_MEALS: usize = 36;

/// Of each kind. All of them together still fit a `u16`.
pub const MOST_ANIMALS: u16 = 9999;
