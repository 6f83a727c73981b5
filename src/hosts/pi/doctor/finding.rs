//! What one check finds: all is well, or a problem with its fix.

use std::fmt::Display;

pub struct Failure {
    pub problem: String,
    pub fix: String,
}

/// What was found, or what is wrong.
pub type Finding = Result<String, Failure>;

pub fn fail<T>(problem: impl Display, fix: impl Into<String>) -> Result<T, Failure> {
    Err(Failure { problem: problem.to_string(), fix: fix.into() })
}

pub fn join_group(group: &str) -> String {
    format!("Run `sudo usermod -aG {group} $USER` and log in again, or run `sudo talebox doctor`.")
}
