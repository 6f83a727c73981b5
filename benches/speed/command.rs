//! Runs the command, for what the library does not offer.

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::NamedTempFile;

use super::Result;

/// `$TALEBOX` names another build to time.
pub fn talebox() -> Command {
    Command::new(std::env::var_os("TALEBOX").unwrap_or(env!("CARGO_BIN_EXE_talebox").into()))
}

pub fn puzzle_file(text: &str) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    std::fs::write(&file, text)?;
    Ok(file)
}

/// The best of five times by the command's own `seconds`, and its answer.
pub fn solve(command: &mut Command) -> Result<(Duration, Value)> {
    command.arg("--json");
    let (mut best, mut answer) = (f64::MAX, Value::Null);
    for _ in 0..5 {
        answer = serde_json::from_slice(&command.output()?.stdout)?;
        assert_eq!(answer["outcome"], "solved");
        best = best.min(answer["stats"]["seconds"].as_f64().ok_or("no time")?);
    }
    Ok((Duration::from_secs_f64(best), answer))
}

/// Prints two times, and the second over the first.
pub fn row(name: &str, first: Duration, second: Duration) {
    println!("{name:<58}{first:>11.2?}{second:>11.2?}{:>11.1}", second.div_duration_f64(first));
}

pub fn whole_process(command: &mut Command) -> Result<Duration> {
    let began = Instant::now();
    assert!(command.output()?.status.success());
    Ok(began.elapsed())
}

pub fn median_and_slowest(name: &str, mut times: Vec<Duration>) {
    times.sort();
    row(
        &format!("{name}: the median, the slowest"),
        times[times.len() / 2],
        times[times.len() - 1],
    );
}
