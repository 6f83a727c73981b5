//! A farmer ferries items across a river, and must not leave an eater alone with its food.

#[cfg(feature = "cli")]
mod command;
mod crossing;
mod exhibit;
mod rules;

pub use rules::{Ferry, FerryError, Items, Refusal, Shores};

pub(in crate::puzzle) const DEFINITION: crate::puzzle::Definition = crate::puzzle::Definition {
    exhibit: exhibit::exhibit,
    #[cfg(feature = "cli")]
    command: crate::command::PuzzleCommand::of::<command::FerryArgs>,
};
