//! The boot partition of a Pi's card: how it is recognised, read and changed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::console::failure::Failure;
use crate::text_file::LARGEST;

pub const CONFIG_TXT: &str = "config.txt";
pub const CMDLINE_TXT: &str = "cmdline.txt";

pub fn is_boot_partition(folder: &Path) -> bool {
    [CONFIG_TXT, CMDLINE_TXT].iter().all(|name| folder.join(name).is_file())
}

/// The boot partitions among the drives that Windows, macOS or a Linux desktop has mounted.
pub fn find() -> Vec<PathBuf> {
    let inside = |folder: PathBuf| {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
    };
    let mut drives: Vec<PathBuf> = if cfg!(windows) {
        ('D'..='Z').map(|letter| format!("{letter}:\\").into()).collect()
    } else if cfg!(target_os = "macos") {
        inside("/Volumes".into()).collect()
    } else {
        // A desktop keeps its drives in a folder with the user's name.
        let upper =
            ["/media", "/run/media", "/mnt"].map(PathBuf::from).into_iter().flat_map(inside);
        upper.flat_map(|folder| inside(folder.clone()).chain([folder])).collect()
    };
    drives.retain(|drive| is_boot_partition(drive));
    drives.sort();
    drives
}

/// Reads a file of the Pi's firmware with one character for each byte, so that an owner's comment
/// in any encoding is written back as it was.
pub fn read_firmware_file(path: &Path) -> Result<String, Failure> {
    let refused = |cause: &str| Failure::bad(format!("{}: {cause}", path.display()));
    if fs::metadata(path).is_ok_and(|file| file.len() > LARGEST) {
        return Err(refused("it is larger than the limit of 64 KiB"));
    }
    let bytes = fs::read(path).map_err(|error| refused(&format!("cannot be read: {error}")))?;
    if bytes.contains(&0) {
        return Err(refused("the Pi cannot read this file either: save it as UTF-8"));
    }
    Ok(encoding_rs::mem::decode_latin1(&bytes).into_owned())
}

pub fn firmware_bytes(text: &str) -> Vec<u8> {
    encoding_rs::mem::encode_latin1_lossy(text).into_owned()
}

/// New contents for some files. Every one is whole and on the card before the first takes its
/// file's name, so a card that is full or is pulled out keeps its old files.
#[derive(Default)]
pub struct Changes {
    /// Each draft, and the file that it replaces.
    drafts: Vec<(PathBuf, PathBuf)>,
}

impl Changes {
    /// A file that has this content already is left alone.
    pub fn add(&mut self, path: &Path, content: &[u8]) -> Result<(), Failure> {
        if fs::read(path).is_ok_and(|old| old == content) {
            return Ok(());
        }
        // The name is fixed, so that the drafts of a pulled card cannot pile up.
        let draft = path.with_added_extension("talebox-draft");
        fs::remove_file(&draft).ok();
        self.drafts.push((draft.clone(), path.into()));
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let mut file = File::create_new(draft)?;
            file.write_all(content)?;
            file.sync_all()
        };
        write().map_err(|error| cannot_write(path, &error))
    }

    /// Replaces the files in the order in which they were added. Returns whether there were any.
    pub fn apply(self) -> Result<bool, Failure> {
        for (draft, path) in &self.drafts {
            let replace = || {
                fs::rename(draft, path)?;
                // On FAT this also writes the file's entry in its folder.
                File::options().write(true).open(path)?.sync_all()
            };
            replace().map_err(|error| cannot_write(path, &error))?;
        }
        Ok(!self.drafts.is_empty())
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        for (draft, _) in &self.drafts {
            fs::remove_file(draft).ok();
        }
    }
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Failed(format!(
        "cannot write {}: {error}. Check that the card is in, is not locked and has room, and try again",
        path.display()
    ))
}
