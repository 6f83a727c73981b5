//! What a puzzle's commands are made of: flags, searching, text and JSON. It knows no one puzzle.

pub mod failure;
mod flags;
pub mod json;
pub mod output;
pub mod prose;
mod puzzle_command;
mod race;
pub mod searching;

pub use flags::{AnswerArgs, LanguageArg, RaceArgs, SearchArg, SearchName, count};
pub use puzzle_command::{PuzzleArgs, PuzzleCommand};
