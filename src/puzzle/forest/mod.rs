//! Forests, in which animals devour each other and change shape.
//!
//! ```
//! use talebox::puzzle::forest::{Forest, Species, solve};
//!
//! let solution = solve(Forest::new(17, 55, 6)?);
//! assert_eq!(solution.endings[0].count(Species::Lion), 23);
//! assert_eq!(solution.strategy.len(), 55);
//! # Ok::<(), talebox::puzzle::forest::TooMany>(())
//! ```

mod bounded;
pub(crate) mod choice;
pub(crate) mod classic;
pub(crate) mod compact;
mod floor;
mod frontier;
pub(crate) mod idea;
pub(crate) mod meal;
mod plain_frontier;
pub(crate) mod reasons;
pub(crate) mod rulebook;
pub(crate) mod solver;
pub(crate) mod targets;
#[cfg(test)]
mod tests;
mod tidy;

pub use choice::solve;
pub use classic::Species;
pub use rulebook::{Forest, TooMany};
