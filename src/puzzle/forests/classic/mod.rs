//! The classic forest of goats, wolves and lions, which has a frontier solver and a proof of its own.

pub mod description;
mod frontier;
mod guess;
pub mod proof;
mod rules;
pub mod watch;
pub mod why;

pub use frontier::Frontier;
pub use rules::{RULES, Species, Trio};
