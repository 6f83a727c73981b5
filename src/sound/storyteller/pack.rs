//! A voice pack, as `packaging/storyteller/build` makes it, and its engine.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::sound::clip::Clip;
use crate::sound::voice::{SpeechEngine, Synthesiser};

/// It has a folder for each language.
const USUAL_FOLDER: &str = "/opt/talebox";

/// Makes one text at a time, and is never waited for. It ends when it is dropped. An error is a
/// clause for the log.
pub trait Engine {
    /// The speed is in percent.
    fn begin(&mut self, text: &str, speed: u32, now: Duration) -> Result<(), String>;

    fn poll(&mut self, now: Duration) -> Result<Option<Clip>, String>;
}

pub struct Pack {
    /// Two packs with one name sound the same.
    pub name: String,
    pub start: Box<dyn Fn() -> Box<dyn Engine>>,
}

impl Pack {
    /// Where the pack for a language is, or would be.
    pub fn folder(code: &str) -> PathBuf {
        let all = std::env::var_os("TALEBOX_STORYTELLERS").unwrap_or(USUAL_FOLDER.into());
        Path::new(&all).join(code.split('-').next().unwrap_or(code))
    }

    pub fn installed(code: &str) -> Option<Self> {
        let folder = Self::folder(code);
        let name = fs::read_to_string(folder.join("name")).ok()?.trim().to_owned();
        let engine = SpeechEngine::Storyteller(folder);
        Some(Self {
            name,
            start: Box::new(move || Box::new(Synthesiser::new(engine.clone(), 100))),
        })
    }
}

impl Engine for Synthesiser {
    fn begin(&mut self, text: &str, speed: u32, _: Duration) -> Result<(), String> {
        self.speed = speed;
        Self::begin(self, text)
    }

    fn poll(&mut self, _: Duration) -> Result<Option<Clip>, String> {
        Ok(Self::poll(self)?.map(|(_, clip)| clip))
    }
}
