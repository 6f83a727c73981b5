//! Chickens and wolves cross a river, and wolves must never outnumber chickens on a bank.

#[cfg(feature = "cli")]
mod command;
mod crossing;
mod exhibit;
#[cfg(feature = "cli")]
mod file;
#[cfg(feature = "cli")]
mod formula;
#[cfg(feature = "cli")]
mod heuristic;
#[cfg(feature = "cli")]
mod notation;
mod rules;

pub use rules::{Animals, Banks, Refusal, River, RiverError, Side};

pub(in crate::puzzle) const DEFINITION: crate::puzzle::Definition = crate::puzzle::Definition {
    exhibit: exhibit::exhibit,
    #[cfg(feature = "cli")]
    command: crate::command::PuzzleCommand::of::<command::RiverArgs>,
};
