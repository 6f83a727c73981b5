//! The rooms of `docs/architecture.md` keep to their own business.

use std::fs;
use std::path::{Path, PathBuf};

/// Each room may import only from the rooms after it.
const ROOMS: [&str; 13] = [
    "cli",
    "web",
    "pi",
    "sim",
    "appliance",
    "display",
    "render",
    "engine",
    "puzzle",
    "command",
    "words",
    "vocabulary",
    "search",
];

/// The source files in a folder, without their tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().unwrap() == "tests" {
            continue;
        }
        if path.is_dir() {
            found.extend(sources(&path));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text.split("mod tests {").next().unwrap().to_owned()));
        }
    }
    assert!(!found.is_empty());
    found
}

fn room(name: &str) -> Vec<(PathBuf, String)> {
    sources(&Path::new("src").join(name))
}

fn has_word(text: &str, word: &str) -> bool {
    text.to_lowercase().split(|letter: char| !letter.is_alphabetic()).any(|own| own == word)
}

#[test]
fn imports_flow_one_way() {
    for (i, name) in ROOMS.into_iter().enumerate() {
        for (path, text) in room(name) {
            for earlier in &ROOMS[..i] {
                assert!(!text.contains(&format!("crate::{earlier}::")), "{path:?} uses {earlier}");
            }
        }
    }
}

#[test]
fn the_engine_the_renderer_and_the_hosts_name_no_puzzle() {
    for name in ["vocabulary", "engine", "render", "display", "pi", "sim", "command", "cli", "web"]
    {
        for (path, text) in room(name) {
            for puzzle in ["forest", "ferry", "river"] {
                assert!(!has_word(&text, puzzle), "{path:?} names the {puzzle}");
            }
        }
    }
}

#[test]
fn at_most_three_files_outside_its_folder_name_the_ferry() {
    let mut naming = sources(Path::new("src"));
    naming.retain(|(path, text)| {
        !path.starts_with("src/puzzle/crossings/ferry") && has_word(text, "ferry")
    });
    let paths: Vec<_> = naming.into_iter().map(|(path, _)| path).collect();
    assert!((1..=3).contains(&paths.len()), "{paths:?}");
}
