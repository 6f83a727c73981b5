//! What a puzzle's commands are made of: flags, searching, text and JSON. It knows no one puzzle.

mod answer;
pub mod failure;
mod flags;
pub mod json;
pub mod output;
mod prose;
mod puzzle_command;
pub mod race;
mod searching;

pub use answer::{Answerable, answer};
pub use flags::{
    AnswerArgs, LanguageArg, RaceArgs, SearchArg, SearchName, SearchOrFrontier, count,
};
pub use puzzle_command::{PuzzleArgs, PuzzleCommand};
pub use searching::Found;
