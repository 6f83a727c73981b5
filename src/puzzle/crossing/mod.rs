//! Crossings, with two banks and a boat. All have one rulebook.

pub mod costs;
mod deadline;
mod ferry;
pub mod help;
pub mod idea;
mod loads;
pub mod rule;
mod rulebook;
pub mod state;
pub mod terms;
#[cfg(test)]
mod tests;

pub use rulebook::{Crossing, Refusal};
