//! What every command needs: its exit codes, and its output to the terminal and to files.

pub mod failure;
pub mod output;
