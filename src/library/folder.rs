//! Puzzle files on a disk.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::listing::Listing;
use super::parse::{PuzzleFile, parse};
use crate::name;
use crate::text_file::{self, LARGEST};
use crate::words::Words;

/// A box reads no more files than this.
const MOST_FILES: usize = 100;

/// The puzzle, and the file's text. An error names the file, the line and the cause.
pub fn read(path: &Path) -> Result<(PuzzleFile, String), String> {
    let text = text_file::read_exactly(path, LARGEST);
    let puzzle = text
        .and_then(|text| Ok((parse(&text, &stem(path), None).map_err(|it| it.to_string())?, text)));
    puzzle.map_err(|cause| format!("{}: {cause}", path.display()))
}

/// A puzzle file, and the files of its pictures.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    // Reading a pipe would use it up.
    let puzzle = path.is_file().then(|| read(path).ok()).flatten();
    let pictures = puzzle.iter().flat_map(|(puzzle, _)| puzzle.pictures(path));
    pictures.filter_map(|picture| picture.path()).chain([path.into()]).collect()
}

/// Notepad adds `.txt` to the name that was typed, and Windows then hides it.
fn as_typed(path: &Path) -> PathBuf {
    let is_text = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    if is_text { path.with_extension("") } else { path.into() }
}

fn stem(path: &Path) -> String {
    as_typed(path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Each file's name without its ending, and its puzzle or what is wrong with it.
pub type Folder = Vec<(String, Result<Listing, String>)>;

/// The files that end in `.toml`, in the order of their names. A missing folder is an empty one.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        Err(error) => return Err(error),
    };
    // A pipe would block, and a Mac leaves a hidden twin of each file on a memory stick.
    paths.retain(|path| {
        let is_toml =
            as_typed(path).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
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
        let listing = if files.len() >= MOST_FILES {
            Err(blamed(format!("a box takes {MOST_FILES} puzzle files at most")))
        } else if files.iter().any(|(other, it)| it.is_ok() && name::same(other, &name)) {
            Err(blamed(
                "another file has this name too, but for its capitals, its accents or a .txt: rename one".into(),
            ))
        } else {
            let refused = |cause| blamed(Words::english().text(&cause));
            read(path).and_then(|(puzzle, text)| {
                let pictures = puzzle.pictures(path);
                Ok(Listing {
                    pictures,
                    file: Some(text),
                    ..puzzle.listing(&name).map_err(refused)?
                })
            })
        };
        files.push((name, listing));
    }
    files
}
