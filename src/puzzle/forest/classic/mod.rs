//! The classic forest of goats, wolves and lions, which has a frontier solver and a proof of its own.

pub mod bound;
pub mod frontier;
pub mod trio;

pub use frontier::Frontier;
pub use trio::{RULES, Species, Trio};
