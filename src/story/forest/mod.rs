//! The tale of any forest, and the proof that follows it.

mod beats;
pub mod classic_proof;
mod ending;
mod insight;
mod life;
pub mod proof;
pub mod scenes;
mod story;
pub mod tale;
mod teller;
#[cfg(test)]
pub mod tests;
mod turning_points;
pub mod wording;

pub use story::ForestStory;
