//! The family of puzzles with two banks and a boat. Each is a [`Description`], and all share one set
//! of rules, one tale and one way to play.

mod beats;
mod deadline;
mod description;
mod ending;
mod examples;
pub mod ferry;
pub mod file;
mod help;
mod insight;
pub mod invent;
mod loads;
mod opening;
mod play;
pub mod river;
mod rule;
mod rule_words;
mod rules;
mod scenes;
pub mod setting;
mod state;
mod story;
mod tale;
mod teller;
#[cfg(test)]
pub mod tests;
mod turning_points;

pub use rules::Crossing;
pub use state::{Load, State};
pub use story::CrossingStory;
