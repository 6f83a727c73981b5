//! The ways in which a command stops short, and their exit codes.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// Arguments, a file or the config.
    BadInput(String),
    Failed(String),
    /// The command has said what is wrong in its own way. This is the exit code.
    AlreadyReported(u8),
    /// Whoever was reading has had enough, which is no fault.
    PipeClosed,
}

impl Failure {
    pub fn bad(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// For an error in writing to `place`.
    pub fn writing(place: impl Display) -> impl FnOnce(io::Error) -> Self {
        move |error| match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Failed(format!("cannot write {place}: {error}")),
        }
    }

    pub fn report(self) -> ExitCode {
        let (message, code) = match self {
            Self::BadInput(message) => (message, 2),
            Self::Failed(message) => (message, 1),
            Self::AlreadyReported(code) => return ExitCode::from(code),
            Self::PipeClosed => return ExitCode::SUCCESS,
        };
        warn(&format!("error: {message}"));
        ExitCode::from(code)
    }
}

/// Prints a line on standard error.
pub fn warn(line: &str) {
    writeln!(io::stderr(), "{}", printable(line)).ok();
}

/// A line may hold a user's file name, which must stay text in a terminal.
pub fn printable(line: &str) -> String {
    line.replace(char::is_control, "?")
}
