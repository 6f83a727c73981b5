//! The rooms of `docs/architecture.md` keep to their own business.

use std::fs;
use std::path::{Path, PathBuf};

/// Each room may import only from the rooms after it.
const ROOMS: [&str; 13] = [
    "cli",
    "command",
    "web",
    "pi",
    "sim",
    "appliance",
    "display",
    "render",
    "engine",
    "puzzle",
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
fn the_engine_the_renderer_the_hosts_and_the_shared_commands_name_no_puzzle() {
    let own_commands =
        ["crossings", "forests", "file.rs", "mod.rs"].map(|it| Path::new("src/command").join(it));
    for name in ["vocabulary", "engine", "render", "display", "pi", "sim", "command", "cli", "web"]
    {
        for (path, text) in room(name) {
            if own_commands.iter().any(|own| path.starts_with(own)) {
                continue;
            }
            for word in ["forest", "ferry", "river", "chickens", "wolves"] {
                assert!(!has_word(&text, word), "{path:?} says {word}");
            }
        }
    }
}
