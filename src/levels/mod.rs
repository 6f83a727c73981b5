//! Levels without end. Each is a puzzle file that was drawn at random, graded, and found to fit.

pub mod album;
mod brief;
mod crossing;
mod forest;
pub mod inventor;
mod level;
pub mod random;
#[cfg(test)]
mod tests;

pub use inventor::{FAMILIES, HARDEST, Inventor, starring};
pub use level::Level;
