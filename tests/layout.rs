//! The rooms of `docs/architecture.md` keep to their own business.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each room may import only from the rooms after it.
const ROOMS: [&str; 18] = [
    "cli",
    "setup",
    "console",
    "hosts",
    "appliance",
    "sound",
    "display",
    "render",
    "engine",
    "levels",
    "library",
    "game",
    "story",
    "view",
    "words",
    "photo",
    "puzzle",
    "search",
];

/// The library's source files in a folder, without their tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let is_source = path.is_dir() || path.extension().is_some_and(|it| it == "rs");
        let name = path.file_stem().unwrap();
        if !is_source || name == "tests" || name == "testing" || name == "main" {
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

/// A module's path below the crate, such as `["pi", "buttons"]`.
type Module = Vec<String>;

fn module_of(file: &Path) -> Module {
    let path = file.strip_prefix("src").unwrap().with_extension("");
    let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
    names.filter(|name| !["mod", "lib"].contains(&name.as_str())).collect()
}

/// Every path in a module's code that begins with `crate` or `super`, from the crate's root.
/// A group such as `crate::{a, b::c}` gives a path for each of its members.
fn paths(module: &Module, text: &str) -> Vec<Module> {
    let lines: Vec<_> = text.lines().map(|line| line.split("//").next().unwrap()).collect();
    let mut spaced = String::new();
    for letter in lines.join(" ").chars() {
        if letter.is_alphanumeric() || letter == '_' {
            spaced.push(letter);
        } else {
            spaced.extend([' ', letter, ' ']);
        }
    }
    let (mut found, mut groups) = (Vec::new(), Vec::<Module>::new());
    let (mut path, mut previous) = (None::<Module>, "");
    for token in spaced.split_whitespace() {
        match (token, &mut path) {
            ("crate", _) => path = Some(Vec::new()),
            ("super", _) => _ = path.get_or_insert_with(|| module.clone()).pop(),
            (_, None) | (":", _) => {}
            ("{", Some(path)) if previous == ":" => groups.push(path.clone()),
            (name, Some(path)) if [":", "{", ","].contains(&previous) && name != "}" => {
                path.push(name.to_owned());
            }
            _ => {
                found.extend(path);
                if token == "}" {
                    groups.pop();
                }
                path = groups.last().cloned();
            }
        }
        previous = token;
    }
    found
}

/// For each source file's module, the modules of the files that it uses.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let files = sources(Path::new("src"));
    let modules: Vec<_> = files.iter().map(|(file, _)| module_of(file)).collect();
    let file_of = |path: Module| {
        let holders = modules.iter().filter(|module| path.starts_with(module));
        holders.max_by_key(|module| module.len()).unwrap().clone()
    };
    let mut imports = BTreeMap::new();
    for (module, (_, text)) in modules.iter().zip(&files) {
        imports.insert(module.clone(), paths(module, text).into_iter().map(file_of).collect());
    }
    imports
}

#[test]
fn plain_grouped_and_relative_paths_are_all_seen() {
    let text = "use crate::{pi, sim::{self, image::Image as I},}; use super::super::cli::run;
        pub(crate) fn f() { crate::web::g(1, 2) } // crate::words::Words";
    let seen: Vec<_> =
        paths(&module_of(Path::new("src/a/b.rs")), text).iter().map(|it| it.join("::")).collect();
    for path in ["pi", "sim::self", "sim::image::Image", "cli::run", "web::g"] {
        assert!(seen.contains(&path.to_owned()), "{path} is not in {seen:?}");
    }
    assert!(!seen.iter().any(|path| path.starts_with("words")));
}

#[test]
fn imports_flow_one_way() {
    let place =
        |module: &Module| ROOMS.iter().position(|&it| module.first().is_some_and(|own| own == it));
    for (module, used) in imports() {
        // The files outside any room are plumbing, which is below all of them.
        let own = place(&module).unwrap_or(ROOMS.len());
        for other in used {
            assert!(place(&other).is_none_or(|it| it >= own), "{module:?} uses {other:?}");
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports();
    for (module, used) in &imports {
        for other in used.iter().filter(|&other| other != module) {
            assert!(!imports[other].contains(module), "{module:?} and {other:?}");
        }
    }
}

#[test]
fn the_puzzles_have_no_flag_no_json_and_no_feature_gate() {
    for (path, text) in room("puzzle") {
        for word in ["clap", "serde", "json", "feature"] {
            assert!(!has_word(&text, word), "{path:?} says {word}");
        }
    }
}

#[test]
fn the_engine_the_renderer_the_hosts_and_the_shared_commands_name_no_puzzle() {
    let own_commands =
        ["crossing", "forest", "file.rs", "mod.rs"].map(|it| Path::new("src/cli").join(it));
    for name in ["view", "engine", "render", "display", "sound", "hosts", "cli"] {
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
