//! The puzzles that a box has: those in the program itself, and those in a folder of files.

mod built_in;
mod folder;
pub mod parse;
#[cfg(test)]
pub mod tests;

pub use built_in::{BUILT_IN, CLASSICS, built_in, exhibits};
pub use folder::{files_in, files_of, read, read_folder};
pub use parse::PuzzleFile;
