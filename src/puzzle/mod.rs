//! The rules of the puzzles.

mod cast;
mod crossings;
mod file;
mod forests;
mod library;
mod telling;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use crossings::{ferry, river};
pub use forests::classic as forest;

#[cfg(test)]
pub(crate) use cast::pictures;
#[cfg(all(feature = "cli", target_os = "linux"))]
pub(crate) use library::files_in;
pub(crate) use library::read_folder;
#[cfg(feature = "web")]
pub(crate) use library::{BUILT_IN, exhibit_from};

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
    classics.chain(library::built_in_exhibits()).map(Rc::new).collect()
}

#[cfg(feature = "cli")]
pub(crate) fn commands() -> Vec<PuzzleCommand> {
    let from_a_file = PuzzleCommand::of::<library::command::FileArgs>();
    ALL.iter().map(|puzzle| (puzzle.command)()).chain([from_a_file]).collect()
}
