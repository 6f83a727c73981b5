//! The puzzles' commands: flags, searching, text and JSON. Only `crossings`, `forests` and `file`
//! know any one puzzle.

mod answer;
mod check;
mod crossings;
pub mod failure;
mod file;
mod flags;
mod forests;
mod graph;
pub mod json;
pub mod notation;
pub mod output;
mod prose;
mod puzzle_command;
pub mod race;
mod searching;
mod steps;
pub mod table;

pub use answer::{Answerable, Request, answer};
pub use flags::{AnswerArgs, LanguageArg, RaceArgs, SearchName, SearchOrFrontier, count};
pub use puzzle_command::{PuzzleArgs, PuzzleCommand};
pub use searching::Found;

/// In the order of the help.
pub fn puzzle_commands() -> Vec<PuzzleCommand> {
    vec![
        PuzzleCommand::of::<forests::ForestArgs>(),
        PuzzleCommand::of::<crossings::FerryArgs>(),
        PuzzleCommand::of::<crossings::RiverArgs>(),
        PuzzleCommand::of::<file::FileArgs>(),
    ]
}
