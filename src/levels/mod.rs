//! Levels without end. Each is a puzzle file that was drawn at random, graded, and found to fit.

pub mod album;
mod brief;
mod crossing;
mod forest;
pub mod inventor;
pub mod lands;
mod level;
pub mod random;
mod seeker;
#[cfg(test)]
mod tests;

pub use inventor::{FAMILIES, Inventor, starring};
pub use level::{Level, PATH};
pub use seeker::Seeker;
