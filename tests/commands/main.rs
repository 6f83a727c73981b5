//! The program, run as a user runs it.

mod answers;
mod bad_input;
mod check;
#[cfg(target_os = "linux")]
mod deploy;
mod files;
mod homework;
mod invent;
mod large_forests;
mod puzzle_files;
mod setup;
#[cfg(unix)]
mod sound;
mod story;
#[cfg(unix)]
mod terminal;

use std::process::{Command, Output};

use serde_json::Value;

const TALEBOX: &str = env!("CARGO_BIN_EXE_talebox");

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { code: output.status.code(), out, err }
    }
}

impl Run {
    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).expect(&self.err)
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (Some(2), ""), "{}", self.err);
        assert!(self.err.contains(cause), "no {cause:?} in {}", self.err);
    }
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(TALEBOX);
    command.args(arguments.split(' '));
    command
}

fn talebox(arguments: &str) -> Run {
    command(arguments).output().unwrap().into()
}

/// Runs the program with a cap on its address space.
fn within_megabytes(megabytes: u32, arguments: &str) -> Run {
    let script = format!("ulimit -v {} && exec \"$0\" \"$@\"", megabytes * 1000);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, TALEBOX]).args(arguments.split(' ')).output().unwrap().into()
}
