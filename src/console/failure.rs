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
}

impl Failure {
    pub fn bad(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// The result of writing to `place`. A reader who closes a pipe has had enough, which is no
    /// fault, and must not cost the other outputs.
    pub fn of_writing(result: io::Result<()>, place: impl Display) -> Result<(), Self> {
        match result {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Self::Failed(format!("cannot write {place}: {error}")))
            }
            _ => Ok(()),
        }
    }

    /// A recording is made in a temporary file first.
    #[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
    pub fn of_recording(error: io::Error) -> Self {
        Self::Failed(format!("cannot record in {}: {error}", std::env::temp_dir().display()))
    }

    pub fn report(self) -> ExitCode {
        let (message, code) = match self {
            Self::BadInput(message) => (message, 2),
            Self::Failed(message) => (message, 1),
            Self::AlreadyReported(code) => return ExitCode::from(code),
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
