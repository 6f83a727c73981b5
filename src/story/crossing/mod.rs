//! The tale of any crossing.

pub mod because;
mod ending;
pub mod examples;
mod hero;
mod opening;
pub mod rule_words;
pub mod scenes;
pub mod setting;
mod story;
pub mod tale;
mod teller;
#[cfg(test)]
pub mod tests;
mod turning_point;

pub use story::{CrossingStory, Limit};
