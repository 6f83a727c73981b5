//! `talebox doctor`: checks each thing that the box needs, and says how to mend it.

mod access;
mod display;

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use super::buttons::Buttons;
use super::header;
use crate::appliance::{Config, ConfigError};

pub struct Failure {
    pub problem: String,
    pub fix: String,
}

/// What was found, or what is wrong.
pub type Finding = Result<String, Failure>;

fn fail<T>(problem: impl Display, fix: impl Into<String>) -> Result<T, Failure> {
    Err(Failure { problem: problem.to_string(), fix: fix.into() })
}

/// A check that an earlier failure has made pointless is left out.
pub fn examine(path: &Path, loaded: &Result<Config, ConfigError>) -> Vec<(&'static str, Finding)> {
    let (config, finding) = match loaded {
        Ok(config) if path.exists() => (config, Ok(format!("{} is valid", path.display()))),
        Ok(config) => (config, Ok("no file, so all defaults".into())),
        Err(error) => (
            &*error.salvaged,
            fail(
                error,
                "Mend the file. The checks below use its good lines, and defaults for the rest.",
            ),
        ),
    };
    let mut findings = vec![("config", finding)];
    for (_, problem) in &config.broken_puzzles {
        findings
            .push(("puzzle file", fail(problem, "Mend or remove it. The box runs without it.")));
    }
    let Some(model) = header::model() else {
        let fix = "Run this on the Pi. To try the box here, run `talebox sim`.";
        findings.push(("model", fail(header::NOT_A_PI, fix)));
        return findings;
    };
    findings.push(("model", Ok(model)));
    if let Some(file) = config.languages.file.as_deref().filter(|_| loaded.is_ok()) {
        findings.push(("words", access::open_to_the_service(file)));
    }
    if let Some(folder) = config.puzzle_folder.as_deref().filter(|folder| folder.exists()) {
        findings.push(("puzzle folder", access::puzzle_folder(folder)));
    }
    let is_serving = Command::new("systemctl")
        .args(["is-active", "talebox.service"])
        .output()
        .is_ok_and(|run| run.status.success());
    findings.push(("buttons", buttons(config, is_serving)));
    findings.extend(display::examine(config, is_serving));
    findings
}

fn join_group(group: &str) -> String {
    format!("Run `sudo usermod -aG {group} $USER` and log in again, or run `sudo talebox doctor`.")
}

fn buttons(config: &Config, is_serving: bool) -> Finding {
    let pins: Vec<_> = config.pins.buttons().collect();
    if pins.is_empty() {
        return Ok("none, so the box tells tales by itself".into());
    }
    let name = |pins: &[_]| {
        pins.iter()
            .map(|(pin, button)| format!("{button:?} on GPIO {pin}"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    match Buttons::open(&pins) {
        Ok(buttons) if buttons.stuck.is_empty() => {
            Ok(format!("{}, through {}", name(&pins), buttons.library()))
        }
        Ok(buttons) => fail(
            format!("held down: {}", name(&buttons.stuck)),
            "If nobody is pressing it, it is stuck or wired across joined legs. Use two diagonally opposite legs.",
        ),
        Err(error) => match error.kind() {
            ErrorKind::ResourceBusy if is_serving => fail(
                "the service is holding the pins",
                "That is as it should be while the box runs. To check them: `sudo systemctl stop talebox`, run this again, then `sudo systemctl start talebox`.",
            ),
            ErrorKind::ResourceBusy => fail(
                error,
                "Stop that program, remove its overlay from config.txt, or choose another pin in the config.",
            ),
            ErrorKind::PermissionDenied => fail(error, join_group("gpio")),
            _ => fail(error, "Use Raspberry Pi OS, or another kernel with the Pi's GPIO driver."),
        },
    }
}
