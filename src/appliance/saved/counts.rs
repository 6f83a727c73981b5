//! The last counts of each puzzle that has dials.

use std::rc::Rc;

use super::file::{DAMAGED, Format};
use crate::engine::Counts;
use crate::library::{DialSet, Listing};

pub struct CountsFormat {
    pub listings: Vec<Rc<Listing>>,
}

impl Format for CountsFormat {
    const NAME: &str = "counts";
    const VERSION: u32 = 1;

    type Content = Counts;
    type Keys = Counts;

    fn keys(&self, counts: &Counts) -> Counts {
        let mut keys = Counts::new();
        for listing in &self.listings {
            if let (Some(set), Some(counts)) = (listing.dials(), counts.get(&listing.name))
                && (set.has_start_key || *counts != set.starts())
            {
                keys.insert(key(listing, set), counts.clone());
            }
        }
        keys
    }

    /// A puzzle that the file lacks is newer than it, and keeps its starting counts.
    fn content(&self, mut keys: Counts) -> Result<Counts, &'static str> {
        let mut known = Counts::new();
        for listing in &self.listings {
            if let Some(set) = listing.dials()
                && let Some(saved) = keys.remove(&key(listing, set))
            {
                if !set.allows(&saved) {
                    return Err("a count is out of range");
                }
                known.insert(listing.name.clone(), saved);
            }
        }
        if known.is_empty() { Err(DAMAGED) } else { Ok(known) }
    }
}

/// The key of a puzzle's counts. That of a file's forest holds the file's own animals and counts,
/// so that the saved counts no longer apply once somebody has changed those.
fn key(listing: &Listing, set: &DialSet) -> String {
    if set.has_start_key {
        return listing.name.clone();
    }
    let own: Vec<_> =
        set.dials.iter().map(|dial| format!("{} {}", dial.name, dial.start)).collect();
    format!("{}: {}", listing.name, own.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::appliance::saved::file::SavedFile;

    /// A kill leaves whatever a reader would have found at that moment.
    #[test]
    fn at_every_moment_of_a_save_the_file_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let listings = crate::library::listings;
        let open =
            |listings| SavedFile::open(CountsFormat { listings }, folder.path(), &mut vec![]);
        let save = |goats| {
            let counts = [("forest".into(), vec![goats, 1, 1])].into();
            open(listings()).save(&counts, &mut vec![]).unwrap();
        };
        let known = listings();
        save(0);
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| (1..100).for_each(save));
            while !writer.is_finished() {
                assert_eq!(open(known.clone()).saved.len(), 1);
            }
        });
        assert_eq!(open(known).saved["forest"][0], 99);
    }
}
