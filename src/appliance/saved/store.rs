//! The saved files, kept in step with the engine.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::counts::CountsFormat;
use super::file::SavedFile;
use super::preferences::PreferencesFormat;
use super::progress::ProgressFormat;
use super::series::SeriesFormat;
use crate::appliance::config::Config;
use crate::appliance::fault_log::FaultLog;
use crate::engine::Engine;

const RETRY_DELAY: Duration = Duration::from_secs(10);

pub struct Store {
    pub counts: SavedFile<CountsFormat>,
    pub preferences: SavedFile<PreferencesFormat>,
    pub progress: SavedFile<ProgressFormat>,
    pub series: SavedFile<SeriesFormat>,
    /// After a save has failed, when it is tried again.
    pub retry_at: Option<Duration>,
    fault: FaultLog,
}

/// The folder that systemd provides, or else the user's own.
#[cfg(feature = "cli")]
pub fn usual_state_folder() -> Option<PathBuf> {
    let own = || Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("talebox"));
    std::env::var_os("STATE_DIRECTORY").map(PathBuf::from).or_else(own)
}

impl Store {
    pub fn open(folder: &Path, config: &Config, log: &mut Vec<String>) -> Self {
        let config_language = config.words[0].code().to_owned();
        let mut counts =
            SavedFile::open(CountsFormat { listings: config.listings.clone() }, folder, log);
        for (name, start) in config.starting_counts() {
            counts.saved.entry(name).or_insert(start);
        }
        Self {
            counts,
            preferences: SavedFile::open(PreferencesFormat { config_language }, folder, log),
            progress: SavedFile::open(ProgressFormat, folder, log),
            series: SavedFile::open(SeriesFormat, folder, log),
            retry_at: None,
            fault: FaultLog::default(),
        }
    }

    /// Saves whatever is new in the engine, unless a save has only just failed.
    pub fn save_if_due(&mut self, engine: &mut Engine, now: Duration, log: &mut Vec<String>) {
        if self.retry_at.is_some_and(|due| now < due) {
            return;
        }
        let fault = self.save(engine, log).err();
        self.retry_at = fault.is_some().then_some(now + RETRY_DELAY);
        log.extend(self.fault.update(fault, "the box can save again", now));
    }

    /// One file that fails does not hold the others back.
    pub fn save(&mut self, engine: &mut Engine, log: &mut Vec<String>) -> Result<(), String> {
        let progress = self.progress.save(engine.progress(), log);
        if progress.is_ok() && self.progress.saved != *engine.progress() {
            engine.merge_progress(self.progress.saved.clone());
        }
        let preferences = self.preferences.save(engine.preferences(), log);
        let series = self.series.save(&engine.series(), log);
        engine.merge_series(self.series.saved);
        progress.and(preferences).and(series).and(self.counts.save(engine.told(), log))
    }
}
