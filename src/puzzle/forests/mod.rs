//! The family of puzzles in which animals eat each other. Each is a [`Forest`], and all share one
//! set of rules, one tale and one way to play.

mod beats;
mod bounded;
mod choice;
pub mod classic;
mod compact;
mod ending;
mod exhibit;
pub mod file;
mod floor;
mod frontier;
mod insight;
pub mod invent;
mod life;
pub mod meal;
mod plain_frontier;
mod play;
mod reasons;
mod rules;
mod scenes;
pub mod solver;
mod story;
mod tale;
mod targets;
mod teller;
#[cfg(test)]
pub mod tests;
mod tidy;
mod turning_points;
mod wording;

pub use reasons::Invariant;
pub use rules::Forest;
pub use story::ForestStory;
