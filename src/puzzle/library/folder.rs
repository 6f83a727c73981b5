//! Where puzzle files come from: the program itself, and a box's folder.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Invented, exhibit, parse};
use crate::name;
use crate::text_file::{self, LARGEST};
use crate::vocabulary::{Exhibit, Message};

/// A box reads no more files than this.
const MOST_FILES: usize = 100;

/// Each one's name, the key of its title, and its file.
pub const BUILT_IN: [(&str, &str, &str); 6] = [
    ("bridge", "title-bridge", include_str!("../../../puzzles/bridge.toml")),
    ("bridge-five", "title-bridge-five", include_str!("../../../puzzles/bridge-five.toml")),
    ("bridge-zurg", "title-bridge-zurg", include_str!("../../../puzzles/bridge-zurg.toml")),
    ("raft", "title-raft", include_str!("../../../puzzles/raft.toml")),
    ("two-families", "title-two-families", include_str!("../../../puzzles/two-families.toml")),
    ("dragon-forest", "title-dragon-forest", include_str!("../../../puzzles/dragon-forest.toml")),
];

pub fn built_in(name: &str) -> Option<Invented> {
    let &(name, title, text) = BUILT_IN.iter().find(|(own, ..)| own.eq_ignore_ascii_case(name))?;
    parse::parse(text, name, Some(&Message::new(title))).ok()
}

pub fn built_in_exhibits() -> impl Iterator<Item = Exhibit> {
    BUILT_IN.iter().filter_map(|&(name, ..)| exhibit::of(name, built_in(name)?).ok())
}

/// An error names the file, the line and the cause.
pub fn read(path: &Path) -> Result<Invented, String> {
    let text = text_file::read_exactly(path, LARGEST);
    let puzzle = text.and_then(|text| parse::parse(&text, &stem(path), None));
    puzzle.map_err(|cause| format!("{}: {cause}", path.display()))
}

/// A puzzle for the box, from a file's text. An error begins with its line.
#[cfg(feature = "web")]
pub fn exhibit_from(text: &str, name: &str) -> Result<Exhibit, String> {
    exhibit::of(name, parse::parse(text, name, None)?)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Each file's name without its ending, and its puzzle or what is wrong with it.
pub type Folder = Vec<(String, Result<Exhibit, String>)>;

/// The files that end in `.toml`, in the order of their names. A missing folder is an empty one.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        Err(error) => return Err(error),
    };
    // A pipe would block, and a Mac leaves a hidden twin of each file on a memory stick.
    paths.retain(|path| {
        let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        is_toml && !stem(path).starts_with('.') && (path.is_file() || !path.exists())
    });
    paths.sort();
    Ok(paths)
}

pub fn read_folder(folder: &Path) -> Folder {
    let paths = match files_in(folder) {
        Ok(paths) => paths,
        Err(error) => {
            let problem = format!("{}: cannot be read: {error}", folder.display());
            return vec![(String::new(), Err(problem))];
        }
    };
    let mut files = Folder::new();
    for path in &paths {
        let name = stem(path);
        let blamed = |cause| format!("{}: {cause}", path.display());
        let exhibit = if files.len() >= MOST_FILES {
            Err(blamed(format!("a box takes {MOST_FILES} puzzle files at most")))
        } else if files.iter().any(|(other, it)| it.is_ok() && name::same(other, &name)) {
            Err(blamed("another file has this name too, but for its capitals: rename one".into()))
        } else {
            read(path).and_then(|puzzle| exhibit::of(&name, puzzle).map_err(blamed))
        };
        files.push((name, exhibit));
    }
    files
}
