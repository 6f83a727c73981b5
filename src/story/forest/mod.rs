//! The tale of any forest, and the proof that follows it.

pub mod because;
pub mod classic_proof;
mod ending;
mod opening;
pub mod proof;
pub mod scenes;
mod story;
pub mod tale;
mod teller;
#[cfg(test)]
pub mod tests;
mod turning_point;
pub mod wording;

pub use story::ForestStory;
