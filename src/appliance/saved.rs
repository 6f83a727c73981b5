//! The last counts, kept across restarts and upgrades in one small file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use serde::Deserialize;

use crate::engine::Counts;
use crate::text_file;
use crate::vocabulary::Exhibit;

const VERSION: u32 = 1;
const FILE: &str = "counts.toml";

#[derive(Deserialize)]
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
    pub(super) fn save(&self, counts: &Counts) -> Result<(), String> {
        let mut lines = vec![format!("version = {VERSION}\n")];
        lines.extend(counts.iter().map(|(name, counts)| format!("{name} = {counts:?}\n")));
        self.replace(&lines.concat()).map_err(|error| {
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

/// A puzzle that the file lacks is newer than it, and keeps its starting counts.
fn parse(text: &str, exhibits: &[Rc<Exhibit>]) -> Result<Counts, &'static str> {
    let Saved { version, mut counts } = toml::from_str(text).map_err(|_| "the file is damaged")?;
    if version != VERSION {
        return Err("the file is from a later release");
    }
    let mut known = Counts::new();
    for exhibit in exhibits {
        if let (Some(set), Some(saved)) = (exhibit.dial_set(), counts.remove(&exhibit.name)) {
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
        let save = |goats| store.save(&[("forest".into(), vec![goats, 1, 1])].into()).unwrap();
        let exhibits = crate::puzzle::exhibits();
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
