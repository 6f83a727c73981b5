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

mod beats;
mod bounded;
mod choice;
pub(crate) mod classic;
mod compact;
mod ending;
mod exhibit;
pub(crate) mod file;
mod floor;
mod frontier;
mod insight;
pub(crate) mod invent;
mod life;
pub(crate) mod meal;
mod plain_frontier;
mod play;
mod reasons;
mod rules;
mod scenes;
pub(crate) mod solver;
mod story;
mod tale;
mod targets;
mod teller;
#[cfg(test)]
pub(crate) mod tests;
mod tidy;
mod turning_points;
mod wording;

pub use choice::solve;
pub use classic::Species;
pub(crate) use reasons::Invariant;
pub use rules::{Forest, TooMany};
pub(crate) use story::ForestStory;
