//! Talebox solves animal puzzles and tells the answers as fairy tales.
//!
//! The library offers the [`puzzle`]s and the four [`search`]es.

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

pub mod puzzle;
pub mod search;
