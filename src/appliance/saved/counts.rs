//! The last counts of each puzzle that has dials.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::store::Store;
use crate::engine::Counts;
use crate::vocabulary::{DialSet, Exhibit};

const VERSION: u32 = 1;
const FILE: &str = "counts.toml";

#[derive(Deserialize, Serialize)]
struct Saved {
    version: u32,
    #[serde(flatten)]
    counts: Counts,
}

impl Store {
    /// Empty on a fresh box. An error is a line for the log.
    pub fn load(&self, exhibits: &[Rc<Exhibit>]) -> Result<Counts, String> {
        self.read(FILE, "counts", |text| parse(text, exhibits))
    }

    /// An error is a line for the log.
    pub fn save(&self, counts: &Counts, exhibits: &[Rc<Exhibit>]) -> Result<(), String> {
        let mut saved = Saved { version: VERSION, counts: Counts::new() };
        for exhibit in exhibits {
            if let (Some(set), Some(counts)) = (exhibit.dials(), counts.get(&exhibit.name))
                && (set.has_start_key || *counts != set.starts())
            {
                saved.counts.insert(key(exhibit, set), counts.clone());
            }
        }
        self.write(FILE, "counts", &saved)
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
