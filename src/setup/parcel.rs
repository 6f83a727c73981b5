//! What a release keeps beside the program for the Pi: its package, and the voices.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::console::failure::Failure;

/// A storyteller's pack is less than half of this.
const LARGEST_FILE: u64 = 256 << 20;

pub const VOICES: &str = "voices";

/// The folder among those that has a pack for each language.
const STORYTELLERS: &str = "storytellers";

pub fn folder_of_the_program() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.parent()?.into())
}

/// The files in a folder that are named as Talebox's package is.
pub fn packages_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = visible_in(folder).unwrap_or_default();
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("talebox") && is_named_deb(path)
    });
    paths
}

pub fn is_named_deb(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("deb"))
}

/// The files of `voices/`, which has one folder for each release of the Pi's system. Of the
/// storytellers, only those of some languages are taken. The paths begin with `voices`.
pub fn voices_in(folder: &Path, languages: &[&str]) -> Result<Vec<PathBuf>, Failure> {
    let voices = folder.join(VOICES);
    if !voices.is_dir() {
        return Ok(Vec::new());
    }
    let mut files = Vec::new();
    for release in visible_in(&voices).map_err(|error| cannot_read(&voices, &error))? {
        if release.ends_with(STORYTELLERS) {
            files.extend(
                languages
                    .iter()
                    .map(|it| release.join(format!("{it}.tar.gz")))
                    .filter(|it| it.is_file()),
            );
        } else if release.is_dir() {
            files.extend(visible_in(&release).map_err(|error| cannot_read(&release, &error))?);
        }
    }
    Ok(files.iter().filter_map(|file| file.strip_prefix(folder).ok()).map(Path::to_owned).collect())
}

pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let file = fs::metadata(path).map_err(|error| cannot_read(path, &error))?;
    if !file.is_file() || file.len() > LARGEST_FILE {
        return Err(Failure::bad(format!("{} is not a file of at most 256 MB", path.display())));
    }
    fs::read(path).map_err(|error| cannot_read(path, &error))
}

/// A Mac leaves a hidden twin of each file on a memory stick.
fn visible_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn cannot_read(path: &Path, error: &io::Error) -> Failure {
    Failure::bad(format!("{} cannot be read: {error}", path.display()))
}
