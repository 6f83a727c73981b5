//! The magic forest: goats, wolves and lions that devour each other and change shape.
//!
//! ```
//! use talebox::puzzle::forest::{Forest, Species, solve};
//!
//! let solution = solve(Forest::new(17, 55, 6)?);
//! assert_eq!(solution.endings[0].count(Species::Lion), 23);
//! assert_eq!(solution.strategy.len(), 55);
//! # Ok::<(), talebox::puzzle::forest::TooMany>(())
//! ```

pub(crate) mod description;
mod frontier;
mod guess;
mod proof;
mod rules;
pub(super) mod watch;
pub(super) mod why;

pub use frontier::{Frontier, Solution, solve};
pub use proof::{Bound, bound};
pub use rules::{Forest, Meal, Species, TooMany};
