//! The sentences that have been made, each in a file of its own.
//!
//! A file is written once and never changed, and nothing is synced. It holds a checksum, the
//! milliseconds that it took to make, and its samples, all little-endian. The checksum shows up a
//! file that a power cut has torn. Any file, or the whole folder, may be deleted at any time.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustc_hash::FxHashSet;

use crate::sound::clip::Clip;

const MOST_BYTES: u64 = 200_000_000;

/// The tale that is being told and the next one fit into this.
const MOST_BYTES_IN_MEMORY: u64 = 32_000_000;

/// The other saved files must still find room on the card.
const SPARE_BYTES: u64 = 50_000_000;

/// Stands for a voice, a speed and a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    pub fn new(voice: &str, speed: u32, text: &str) -> Self {
        Self(hash((voice, speed, text)))
    }

    fn file_name(self) -> String {
        format!("{:016x}.pcm", self.0)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub struct Cache {
    folder: PathBuf,
    pub most_bytes: u64,
    /// Whether its files take up memory, so that it should keep no more than it must.
    pub is_in_memory: bool,
}

impl Cache {
    /// The folder is made when the first sentence is kept.
    pub fn new(folder: PathBuf) -> Self {
        let is_in_memory = folder.ancestors().find_map(survey).is_some_and(|(_, it)| it);
        let most_bytes = if is_in_memory { MOST_BYTES_IN_MEMORY } else { MOST_BYTES };
        Self { folder, most_bytes, is_in_memory }
    }

    pub fn has(&self, key: Key) -> bool {
        self.folder.join(key.file_name()).exists()
    }

    /// The clip, and the time that it took to make.
    pub fn read(&self, key: Key) -> Option<(Clip, Duration)> {
        let bytes = fs::read(self.folder.join(key.file_name())).ok()?;
        let (checksum, rest) = bytes.split_first_chunk()?;
        let (work, samples) = rest.split_first_chunk()?;
        if u64::from_le_bytes(*checksum) != hash((key, rest)) {
            return None;
        }
        let samples = samples
            .as_chunks()
            .0
            .iter()
            .map(|&it| f32::from(i16::from_le_bytes(it)) / f32::from(i16::MAX));
        Some((Clip(samples.collect()), Duration::from_millis(u64::from_le_bytes(*work))))
    }

    /// The oldest files make room for it, but never those that are `needed`. Returns whether it fits.
    pub fn write(
        &self,
        key: Key,
        clip: &Clip,
        work: Duration,
        needed: &FxHashSet<Key>,
    ) -> io::Result<bool> {
        let mut rest = u64::try_from(work.as_millis()).unwrap_or(u64::MAX).to_le_bytes().to_vec();
        #[expect(clippy::cast_possible_truncation, reason = "a sample is from -1 to 1")]
        rest.extend(clip.0.iter().flat_map(|it| ((it * f32::from(i16::MAX)) as i16).to_le_bytes()));
        let bytes = [&hash((key, &rest[..])).to_le_bytes()[..], &rest].concat();
        fs::create_dir_all(&self.folder)?;
        let fits = self.make_room(bytes.len() as u64, needed)?;
        if fits {
            fs::write(self.folder.join(key.file_name()), bytes)?;
        }
        Ok(fits)
    }

    fn make_room(&self, bytes: u64, needed: &FxHashSet<Key>) -> io::Result<bool> {
        let needed: FxHashSet<_> = needed.iter().map(|key| key.file_name()).collect();
        let (mut used, mut spare) = (0, Vec::new());
        for file in fs::read_dir(&self.folder)?.flatten() {
            let Ok(facts) = file.metadata() else { continue };
            used += facts.len();
            if !needed.contains(&*file.file_name().to_string_lossy()) {
                spare.push((facts.modified().ok(), facts.len(), file.path()));
            }
        }
        let free = survey(&self.folder).map_or(u64::MAX, |(free, _)| free);
        let most = self.most_bytes.min(free.saturating_add(used).saturating_sub(SPARE_BYTES));
        spare.sort_unstable();
        for (_, length, path) in spare {
            if (self.is_in_memory || used + bytes > most) && fs::remove_file(path).is_ok() {
                used -= length;
            }
        }
        Ok(used + bytes <= most)
    }
}

/// A file system's free bytes, and whether it is in memory. A Pi's read-only overlay is.
#[cfg(target_os = "linux")]
fn survey(path: &Path) -> Option<(u64, bool)> {
    const TMPFS: i64 = 0x0102_1994;
    const OVERLAY: i64 = 0x794C_7630;
    let (room, kind) = (rustix::fs::statvfs(path).ok()?, rustix::fs::statfs(path).ok()?.f_type);
    Some((
        room.f_bavail.saturating_mul(room.f_frsize),
        [TMPFS, OVERLAY].iter().any(|&it| i128::from(it) == i128::from(kind)),
    ))
}

#[cfg(not(target_os = "linux"))]
fn survey(_: &Path) -> Option<(u64, bool)> {
    None
}
