//! The last counts, kept across restarts and upgrades in one small file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Deserialize;

use crate::text_file;
use crate::ui::Counts;

const VERSION: u32 = 1;
const FILE: &str = "counts.toml";

#[derive(Deserialize)]
struct Saved {
    version: u32,
    forest: [u32; 3],
    river: [u32; 3],
}

pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// In the folder that systemd provides, or else in the user's own.
    pub fn usual() -> Option<Self> {
        let own = || Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("talebox"));
        std::env::var_os("STATE_DIRECTORY").map(PathBuf::from).or_else(own).map(Self::in_folder)
    }

    /// `None` on a fresh box. An error is a line for the log.
    pub(super) fn load(&self) -> Result<Option<Counts>, String> {
        let path = self.folder.join(FILE);
        let counts = match text_file::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => Err(error.to_string()),
            Ok(text) => parse(&text).map_err(str::to_owned),
        };
        counts
            .map(Some)
            .map_err(|cause| format!("ignoring the saved counts in {}: {cause}", path.display()))
    }

    /// An error is a line for the log.
    pub(super) fn save(&self, counts: Counts) -> Result<(), String> {
        self.replace(&format!(
            "version = {VERSION}\nforest = {:?}\nriver = {:?}\n",
            counts.forest, counts.river
        ))
        .map_err(|error| format!("cannot save the counts in {}: {error}", self.folder.display()))
    }

    /// The draft is whole and on the disk before it takes the file's name, so a kill or a power cut
    /// leaves the old file or the new one. Its name is fixed, so that drafts cannot pile up.
    fn replace(&self, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let draft = self.folder.join("counts.new");
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, self.folder.join(FILE))?;
        if cfg!(unix) { File::open(&self.folder)?.sync_all() } else { Ok(()) }
    }
}

fn parse(text: &str) -> Result<Counts, &'static str> {
    let Saved { version, forest, river } =
        toml::from_str(text).map_err(|_| "the file is damaged")?;
    if version != VERSION {
        return Err("the file is from a later release");
    }
    let mut dials = forest.iter().zip(Counts::FOREST).chain(river.iter().zip(Counts::RIVER));
    if dials.all(|(count, range)| range.contains(count)) {
        Ok(Counts { forest, river })
    } else {
        Err("a count is out of range")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A kill leaves whatever a reader would have found at that moment.
    #[test]
    fn at_every_moment_of_a_save_the_file_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::in_folder(folder.path().into());
        let save = |goats| store.save(Counts { forest: [goats, 1, 1], river: [3, 3, 2] }).unwrap();
        save(0);
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| (1..100).for_each(save));
            while !writer.is_finished() {
                assert!(matches!(store.load(), Ok(Some(_))));
            }
        });
        assert_eq!(store.load().unwrap().unwrap().forest[0], 99);
    }
}
