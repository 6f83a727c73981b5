//! `talebox doctor`: checks each thing that the box needs, and says how to mend it.

mod access;
mod display;
mod finding;
mod pins;
mod sound;

use std::path::Path;
use std::process::Command;

use super::header;
use crate::appliance::{Config, ConfigError};
use crate::photo::Source;
use finding::{Finding, fail};

/// A check that an earlier failure has made pointless is left out. A passive doctor takes the box to be
/// running, and leaves it alone.
pub fn examine(
    path: &Path,
    loaded: &Result<Config, ConfigError>,
    is_passive: bool,
) -> Vec<(&'static str, Finding)> {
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
    for problem in config.unshown_names() {
        findings.push((
            "name",
            fail(problem, "Change it in the puzzle's file. Until then the box shows a ?."),
        ));
    }
    for picture in config.pictures() {
        let problem = picture.load().err();
        let fix = "Put a PNG or a JPEG of that name beside the puzzle file. Until then the box shows a letter.";
        findings.extend(problem.map(|problem| ("picture", fail(problem, fix))));
    }
    let Some(model) = header::model() else {
        let fix = "Run this on the Pi. To try the box here, run `talebox sim`.";
        findings.push(("model", fail(header::NOT_A_PI, fix)));
        return findings;
    };
    findings.push(("model", Ok(model)));
    if loaded.is_ok() {
        findings.push(("board", Ok(board(config))));
    }
    if let Some(file) = config.languages.file.as_deref().filter(|_| loaded.is_ok()) {
        findings.push(("words", access::open_to_the_service(file)));
    }
    if let Some(folder) = config.puzzle_folder.as_deref().filter(|folder| folder.exists()) {
        findings.push(("puzzle folder", access::puzzle_folder(folder)));
    }
    for picture in config.pictures() {
        if let Source::File(name) = &picture.source {
            let path = Some(picture.folder().join(name)).filter(|path| path.is_file());
            findings.extend(path.map(|path| ("picture", access::open_to_the_service(&path))));
        }
    }
    let is_serving = is_passive
        || Command::new("systemctl")
            .args(["is-active", "talebox.service"])
            .output()
            .is_ok_and(|run| run.status.success());
    findings.extend(
        pins::buttons(config, is_serving, is_passive).into_iter().map(|found| ("buttons", found)),
    );
    findings.extend(display::examine(config, is_serving));
    findings.extend(sound::examine(config, is_serving));
    findings
}

fn board(config: &Config) -> String {
    let lines = config.overlays().join(" ");
    let lines = if lines.is_empty() { "nothing" } else { &lines };
    format!("{}, which asks for {lines} in config.txt", config.board)
}
