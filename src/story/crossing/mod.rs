//! The tale of any crossing.

mod beats;
mod ending;
mod insight;
mod opening;
pub mod rule_words;
pub mod scenes;
pub mod setting;
mod story;
pub mod tale;
mod teller;
#[cfg(test)]
pub mod tests;
mod turning_points;

pub use story::{CrossingStory, Limit};
