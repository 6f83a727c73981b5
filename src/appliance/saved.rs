//! The last counts, kept across restarts and upgrades in one small file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::Counts;
use crate::text_file;
use crate::vocabulary::{DialSet, Exhibit};

const VERSION: u32 = 1;
const FILE: &str = "counts.toml";

#[derive(Deserialize, Serialize)]
struct Saved {
    version: u32,
    #[serde(flatten)]
    counts: Counts,
}

pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// In the folder that systemd provides, or else in the user's own.
    #[cfg(feature = "cli")]
    pub fn usual() -> Option<Self> {
        let own = || Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("talebox"));
        std::env::var_os("STATE_DIRECTORY").map(PathBuf::from).or_else(own).map(Self::in_folder)
    }

    /// Empty on a fresh box. An error is a line for the log.
    pub(super) fn load(&self, exhibits: &[Rc<Exhibit>]) -> Result<Counts, String> {
        let path = self.folder.join(FILE);
        let counts = match text_file::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Counts::new()),
            Err(error) => Err(error.to_string()),
            Ok(text) => parse(&text, exhibits).map_err(str::to_owned),
        };
        counts.map_err(|cause| format!("ignoring the saved counts in {}: {cause}", path.display()))
    }

    /// An error is a line for the log.
    pub(super) fn save(&self, counts: &Counts, exhibits: &[Rc<Exhibit>]) -> Result<(), String> {
        let mut saved = Saved { version: VERSION, counts: Counts::new() };
        for exhibit in exhibits {
            if let (Some(set), Some(counts)) = (exhibit.dials(), counts.get(&exhibit.name))
                && (set.has_start_key || *counts != set.starts())
            {
                saved.counts.insert(key(exhibit, set), counts.clone());
            }
        }
        let text = toml::to_string(&saved).map_err(io::Error::other);
        text.and_then(|text| self.replace(&text)).map_err(|error| {
            format!("cannot save the counts in {}: {error}", self.folder.display())
        })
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

/// The key of a puzzle's counts. That of a file's forest holds the file's own animals and counts,
/// so that the saved counts no longer apply once somebody has changed those.
fn key(exhibit: &Exhibit, set: &DialSet) -> String {
    if set.has_start_key {
        return exhibit.name.clone();
    }
    let own: Vec<_> =
        set.dials.iter().map(|dial| format!("{} {}", dial.name, dial.start)).collect();
    format!("{}: {}", exhibit.name, own.join(", "))
}

/// A puzzle that the file lacks is newer than it, and keeps its starting counts.
fn parse(text: &str, exhibits: &[Rc<Exhibit>]) -> Result<Counts, &'static str> {
    let Saved { version, mut counts } = toml::from_str(text).map_err(|_| "the file is damaged")?;
    if version != VERSION {
        return Err("the file is from a later release");
    }
    let mut known = Counts::new();
    for exhibit in exhibits {
        if let Some(set) = exhibit.dials()
            && let Some(saved) = counts.remove(&key(exhibit, set))
        {
            if !set.allows(&saved) {
                return Err("a count is out of range");
            }
            known.insert(exhibit.name.clone(), saved);
        }
    }
    if known.is_empty() { Err("the file is damaged") } else { Ok(known) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A kill leaves whatever a reader would have found at that moment.
    #[test]
    fn at_every_moment_of_a_save_the_file_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::in_folder(folder.path().into());
        let save = |goats| {
            let counts = [("forest".into(), vec![goats, 1, 1])].into();
            store.save(&counts, &crate::puzzle::library::exhibits()).unwrap();
        };
        let exhibits = crate::puzzle::library::exhibits();
        save(0);
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| (1..100).for_each(save));
            while !writer.is_finished() {
                assert_eq!(store.load(&exhibits).unwrap().len(), 1);
            }
        });
        assert_eq!(store.load(&exhibits).unwrap()["forest"][0], 99);
    }
}
