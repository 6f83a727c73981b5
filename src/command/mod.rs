//! What a puzzle's commands are made of: flags, searching, text and JSON. It knows no one puzzle.

mod answer;
mod check;
pub mod failure;
mod flags;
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

pub use answer::{Answerable, Heuristic, Request, answer};
pub use flags::{
    AnswerArgs, LanguageArg, RaceArgs, SearchArg, SearchName, SearchOrFrontier, count,
};
pub use puzzle_command::{PuzzleArgs, PuzzleCommand};
pub use searching::Found;
