//! The puzzles' commands: flags, searching, text and JSON. Only `crossings`, `forests` and `file`
//! know any one puzzle.

mod answer;
mod audio;
mod check;
mod crossings;
pub mod failure;
mod file;
mod flags;
mod forests;
mod graph;
mod invent;
pub mod json;
mod notation;
pub mod output;
mod prose;
mod puzzle_command;
mod race;
mod searching;
mod steps;
mod table;

pub use flags::{LanguageArg, RaceArgs};
pub use invent::{InventArgs, invent};
pub use puzzle_command::PuzzleCommand;

/// In the order of the help.
pub fn puzzle_commands() -> Vec<PuzzleCommand> {
    vec![
        PuzzleCommand::of::<forests::ForestArgs>(),
        PuzzleCommand::of::<crossings::FerryArgs>(),
        PuzzleCommand::of::<crossings::RiverArgs>(),
        PuzzleCommand::of::<file::FileArgs>(),
    ]
}
