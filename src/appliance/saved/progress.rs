//! The players' stars. A file that cannot be understood is never written over.

use std::fs;
use std::io::ErrorKind;

use serde::{Deserialize, Serialize};

use super::store::Store;
use crate::engine::Progress;
use crate::text_file;

const VERSION: u32 = 1;
const FILE: &str = "progress.toml";

/// Three players at the end of the path need less than half of this.
const LARGEST: u64 = 1 << 20;

#[derive(Deserialize, Serialize)]
struct Saved {
    version: u32,
    #[serde(flatten)]
    progress: Progress,
}

/// What a box starts with.
#[derive(Default)]
pub struct Loaded {
    pub progress: Progress,
    /// A line for the log.
    pub problem: Option<String>,
    /// Whether a file that could not be read is still in the way, so that nothing may be saved.
    pub is_blocked: bool,
}

impl Store {
    pub fn load_progress(&self) -> Loaded {
        let path = self.path(FILE);
        if fs::symlink_metadata(&path).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            return Loaded::default();
        }
        let cause = match text_file::read_exactly(&path, LARGEST).and_then(|text| parse(&text)) {
            Ok(progress) => return Loaded { progress, ..Loaded::default() },
            Err(cause) => cause,
        };
        let mut names =
            (1..u32::MAX).map(|number| self.path(&format!("progress-kept-{number}.toml")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        let (outcome, is_blocked) = match fs::rename(&path, &aside) {
            Ok(()) => (format!("It is kept as {}", aside.display()), false),
            Err(error) => {
                (format!("It cannot be put aside ({error}), so no progress is saved"), true)
            }
        };
        let problem =
            Some(format!("starting afresh, without {}: {cause}. {outcome}", path.display()));
        Loaded { progress: Progress::default(), problem, is_blocked }
    }

    /// An error is a line for the log.
    pub fn save_progress(&self, progress: &Progress) -> Result<(), String> {
        self.write(FILE, "progress", &Saved { version: VERSION, progress: progress.clone() })
    }
}

/// The text of the file, for a host that keeps it somewhere else.
#[cfg(feature = "web")]
pub fn text(progress: &Progress) -> String {
    toml::to_string(&Saved { version: VERSION, progress: progress.clone() }).unwrap_or_default()
}

pub fn parse(text: &str) -> Result<Progress, String> {
    /// A later version may have changed everything but this.
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    if toml::from_str(text).is_ok_and(|Head { version }| version > VERSION) {
        return Err("it is from a later release".into());
    }
    let saved = toml::from_str::<Saved>(text).ok();
    let sound = saved.filter(|saved| saved.version == VERSION && saved.progress.is_in_range());
    sound.map(|saved| saved.progress).ok_or_else(|| "it is damaged".into())
}
