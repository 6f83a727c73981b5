//! The rules of the puzzles.

// Each puzzle's folder also holds its dials, challenges, tale, scenes and command.
pub mod ferry;
pub mod forest;
mod invented;
pub mod river;

// What several puzzles share.
mod cast;
mod crossing;
mod dice;
mod fold;
mod food_chain;
mod narration;
mod plot;
mod route;
#[cfg(test)]
mod tests;

use std::rc::Rc;

#[cfg(test)]
pub(crate) use cast::pictures;
#[cfg(all(feature = "cli", target_os = "linux"))]
pub(crate) use invented::files_in;
pub(crate) use invented::read_folder;
#[cfg(feature = "web")]
pub(crate) use invented::{BUILT_IN, exhibit_from};

#[cfg(feature = "cli")]
use crate::command::PuzzleCommand;
use crate::vocabulary::Exhibit;

/// The puzzles that are written in Rust, in the order of the menu and of the help.
const ALL: &[Definition] = &[forest::DEFINITION, ferry::DEFINITION, river::DEFINITION];

/// The most seats that a boat may have.
pub const MOST_SEATS: u32 = 20;

/// A puzzle with more states than this has them hashed, since a search may meet very few.
const MOST_NUMBERS: usize = 1 << 20;

/// All that the rest of the program knows of a puzzle.
struct Definition {
    exhibit: fn() -> Exhibit,
    #[cfg(feature = "cli")]
    command: fn() -> PuzzleCommand,
}

/// How many of the [`exhibits`] come before those from files.
pub(crate) const CLASSICS: usize = ALL.len();

pub(crate) fn exhibits() -> Vec<Rc<Exhibit>> {
    let classics = ALL.iter().map(|puzzle| (puzzle.exhibit)());
    classics.chain(invented::built_in_exhibits()).map(Rc::new).collect()
}

#[cfg(feature = "cli")]
pub(crate) fn commands() -> Vec<PuzzleCommand> {
    let from_a_file = PuzzleCommand::of::<invented::command::FileArgs>();
    ALL.iter().map(|puzzle| (puzzle.command)()).chain([from_a_file]).collect()
}
