//! The rooms of `docs/architecture.md` keep to their own business, as their imports show.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each room may import only from the rooms after it. The files outside any room are plumbing,
/// which is below all of them.
#[rustfmt::skip]
const ROOMS: [&str; 21] = [
    "cli", "setup", "console",
    "hosts/web", "hosts/pi", "hosts/sim",
    "appliance", "sound", "display", "render", "engine",
    "series", "levels", "library", "game", "story",
    "view", "words", "photo",
    "puzzle", "search",
];

/// A module of one of these names belongs to one family of puzzles.
const FAMILIES: [&str; 4] = ["crossing", "forest", "ferry", "river"];

/// All that may import such a module.
#[rustfmt::skip]
const KNOW_THE_FAMILIES: [&str; 8] = [
    "cli/crossing", "cli/forest", "cli/file", "levels", "library", "game", "story", "puzzle",
];

/// These rooms touch no clock, no file and no device, and so import none of these.
const PURE_ROOMS: [&str; 7] = ["engine", "series", "levels", "game", "story", "puzzle", "search"];
#[rustfmt::skip]
const IMPURE: [&str; 9] = [
    "std/time/Instant", "std/time/SystemTime", "std/fs", "std/io", "std/env", "std/process", "std/thread",
    "clap", "serde_json",
];

/// A module's path below the crate, such as `["pi", "buttons"]`.
type Module = Vec<String>;

/// For each of the library's source files, its code without its tests.
type Sources = BTreeMap<Module, String>;

fn module_of(path: &str) -> Module {
    let names = path.trim_end_matches(".rs").split('/').map(String::from);
    names.filter(|name| !["mod", "lib"].contains(&name.as_str())).collect()
}

fn is_in(module: &Module, place: &str) -> bool {
    module.starts_with(&module_of(place))
}

fn sources() -> Sources {
    let (mut sources, mut folders) = (Sources::new(), vec![Path::new("src").to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if ["tests", "testing", "main"].iter().any(|&it| path.file_stem().unwrap() == it) {
                continue;
            }
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let name = path.strip_prefix("src").unwrap().to_str().unwrap().replace('\\', "/");
                sources.insert(module_of(&name), text.split("mod tests {").next().unwrap().into());
            }
        }
    }
    assert!(sources.len() > 200);
    sources
}

/// The words and the marks of some code, without its comments.
fn tokens(code: &str) -> Vec<String> {
    let mut spaced = String::new();
    for line in code.lines() {
        for letter in line.split("//").next().unwrap().chars().chain([' ']) {
            if letter.is_alphanumeric() || letter == '_' {
                spaced.push(letter);
            } else {
                spaced.extend([' ', letter, ' ']);
            }
        }
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// Every path in a module's code that begins with `crate`, `super`, one of its own modules or a
/// crate of [`IMPURE`]. A group such as `crate::{a, b::c}` gives a path for each of its members.
fn paths(sources: &Sources, module: &Module, code: &str) -> Vec<Module> {
    let inner = |name: &str| [&module[..], &[name.to_owned()]].concat();
    let (mut found, mut groups) = (Vec::new(), Vec::<Module>::new());
    let (mut path, mut previous) = (None::<Module>, String::new());
    let tokens = tokens(code);
    for (place, token) in tokens.iter().enumerate() {
        let begins_a_path = tokens[place + 1..].starts_with(&[":".into(), ":".into()]);
        match (token.as_str(), &mut path) {
            ("crate", _) if begins_a_path => path = Some(Vec::new()),
            ("super", _) if begins_a_path => _ = path.get_or_insert_with(|| module.clone()).pop(),
            ("std" | "clap" | "serde_json", None) => path = Some(vec![token.clone()]),
            (name, None) if begins_a_path && sources.contains_key(&inner(name)) => {
                path = Some(inner(name));
            }
            (_, None) | (":", _) => {}
            ("{", Some(path)) if previous == ":" => groups.push(path.clone()),
            (name, Some(path)) if [":", "{", ","].contains(&previous.as_str()) && name != "}" => {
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
        previous.clone_from(token);
    }
    found
}

/// For each file, the files that define the items which it names. To hand an item on with `pub use`
/// is not to import it.
fn imports(sources: &Sources) -> BTreeMap<&Module, BTreeSet<&Module>> {
    let (mut handed_on, mut named) = (BTreeMap::new(), Vec::new());
    for (module, code) in sources {
        for statement in code.split(';') {
            let is_handed_on =
                statement.contains("pub use ") || statement.contains("pub(crate) use ");
            for path in paths(sources, module, &format!("{statement};")) {
                if is_handed_on {
                    handed_on.insert([module, &path[path.len() - 1..]].concat(), path);
                } else {
                    named.push((module, path));
                }
            }
        }
    }
    let mut imports: BTreeMap<_, _> =
        sources.keys().map(|module| (module, BTreeSet::new())).collect();
    for (module, mut path) in named {
        // An item may be handed on by each folder that it is in.
        for _ in 0..3 {
            if let Some(origin) =
                (1..=path.len()).rev().find_map(|length| handed_on.get(&path[..length]))
            {
                path.clone_from(origin);
            }
        }
        let file = (1..=path.len()).rev().find_map(|length| sources.get_key_value(&path[..length]));
        imports.get_mut(module).unwrap().extend(file.map(|it| it.0).filter(|&file| file != module));
    }
    imports
}

/// Files that import each other in a circle.
fn circle(sources: &Sources) -> Option<Vec<String>> {
    let imports = imports(sources);
    for &start in imports.keys() {
        let (mut ways, mut seen) = (vec![vec![start]], BTreeSet::new());
        while let Some(way) = ways.pop() {
            for &next in &imports[way[way.len() - 1]] {
                if next == start {
                    return Some(way.iter().map(|module| module.join("/")).collect());
                } else if seen.insert(next) {
                    ways.push([&way[..], &[next]].concat());
                }
            }
        }
    }
    None
}

/// Each rule of the layout that some files break.
fn faults(sources: &Sources) -> Vec<String> {
    let room =
        |module: &Module| ROOMS.iter().position(|room| is_in(module, room)).unwrap_or(ROOMS.len());
    let mut faults = Vec::new();
    for (module, used) in imports(sources) {
        let name = module.join("/");
        for other in used {
            let is_of_a_family = other.iter().any(|part| FAMILIES.contains(&part.as_str()));
            // A room may list its own modules, and the renderer has a view of its own for each family.
            let may_know_it = other[0] == module[0]
                && (module.len() == 1 || is_in(module, "render"))
                || KNOW_THE_FAMILIES.iter().any(|place| is_in(module, place));
            if room(other) < room(module) {
                faults.push(format!("{name} imports {}, which is above it", other.join("/")));
            } else if is_of_a_family && !may_know_it {
                faults.push(format!("{name} imports {}, which is one family's", other.join("/")));
            }
        }
        if PURE_ROOMS.iter().any(|room| is_in(module, room)) {
            let impure = |path: &Module| IMPURE.iter().any(|it| is_in(path, it));
            let paths = paths(sources, module, &sources[module]).into_iter().filter(impure);
            faults.extend(paths.map(|path| format!("{name} imports {}", path.join("::"))));
        }
    }
    faults.extend(circle(sources).map(|way| format!("a circle: {}", way.join(", "))));
    faults
}

#[test]
fn the_source_keeps_the_layout() {
    assert_eq!(faults(&sources()), [""; 0]);
}

#[test]
fn every_folder_is_a_room() {
    let is_plumbing = |module: &Module| module.len() < 2 || is_in(module, "toml_file");
    for module in sources().keys().filter(|module| !is_plumbing(module)) {
        assert!(ROOMS.iter().any(|room| is_in(module, room)), "{module:?}");
    }
}

#[test]
fn each_rule_fails_when_it_is_broken() {
    for (file, code, fault) in [
        (
            "puzzle/crossing/rule",
            "use crate::words::Message;",
            "imports words/message, which is above it",
        ),
        (
            "story/plot",
            "fn f() { crate::game::new_game(1) }",
            "imports game/any, which is above it",
        ),
        ("hosts/sim/image", "use super::super::{pi::log, sim};", "hosts/pi/log, which is above it"),
        ("name", "use crate::search::Puzzle;", "imports search/puzzle, which is above it"),
        (
            "engine/path",
            "use crate::story::{cast, forest::{self}};",
            "story/forest, which is one family's",
        ),
        ("story/dice", "use std::time::{Duration, Instant};", "imports std::time::Instant"),
        ("hosts/web/draft", "use super::talebox::Talebox;", "a circle: hosts/web"),
        ("search/puzzle", "use super::bfs::Bfs;", "a circle: "),
    ] {
        let mut sources = sources();
        sources.get_mut(&module_of(file)).unwrap().push_str(code);
        let faults = faults(&sources);
        assert!(faults.iter().any(|it| it.contains(fault)), "{code} gives {faults:?}");
    }
}
