//! Talebox solves animal puzzles, tells the answers as fairy tales and makes a game of them, on a
//! Raspberry Pi with four buttons and a small display.
//!
//! The library offers the three [`puzzle`]s, the [`search`]es, and the whole box as a
//! [`sim`]ulator. The feature `cli`, which is on by default, adds the `talebox` command with its
//! hosts: the Pi and the terminal. The feature `web` is for the web page, and adds no Rust API.

// Nothing that a user, a file or a device does may panic, and `println!` does on a closed pipe.
#![cfg_attr(
    not(test),
    deny(
        clippy::unwrap_used,
        clippy::expect_used,
        clippy::panic,
        clippy::print_stdout,
        clippy::print_stderr
    )
)]
// Without the Pi's half of the program, some of the rest goes unused.
#![cfg_attr(not(all(feature = "cli", target_os = "linux")), allow(dead_code, unused_imports))]

mod appliance;
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
mod console;
mod display;
mod engine;
mod file_name;
mod game;
mod hosts;
mod levels;
mod library;
mod name;
mod photo;
pub mod puzzle;
mod render;
pub mod search;
mod series;
#[cfg(feature = "cli")]
mod setup;
mod sound;
mod story;
#[cfg(test)]
mod testing;
mod text_file;
mod toml_file;
mod view;
mod words;

pub use hosts::sim;
