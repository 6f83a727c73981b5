//! The puzzles that a box has: those in the program itself, and those in a folder of files.

mod built_in;
mod dials;
pub mod ferry;
mod file;
mod folder;
pub mod forest;
mod guess;
mod listing;
pub mod parse;
pub mod river;
#[cfg(test)]
pub mod tests;

pub use built_in::{BUILT_IN, CLASSICS, built_in, listings};
pub use folder::{files_in, files_of, read, read_folder};
pub use listing::{Challenge, Dial, DialSet, Guessing, Listing, Preset, Setup, Winners};
pub use parse::PuzzleFile;
