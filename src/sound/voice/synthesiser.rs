//! Runs one engine on one sentence at a time, and never waits for it.

use std::fs;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::engine::SpeechEngine;
use super::wav;
use crate::sound::clip::Clip;
use crate::sound::process::Process;

/// An engine that takes longer than this over a sentence has hung. Piper must first load its voice.
const PATIENCE: Duration = Duration::from_secs(8);
const PATIENCE_WITH_PIPER: Duration = Duration::from_mins(1);

pub struct Synthesiser {
    engine: SpeechEngine,
    /// Only a storyteller's may change while it runs.
    pub speed: u32,
    /// The process, and the folder that it writes to.
    running: Option<(Process, TempDir)>,
    /// The sentence that is being made, and since when.
    job: Option<(String, Instant)>,
}

impl Synthesiser {
    pub fn new(engine: SpeechEngine, speed: u32) -> Self {
        Self { engine, speed, running: None, job: None }
    }

    pub fn sentence(&self) -> Option<&str> {
        self.job.as_ref().map(|(text, _)| text.as_str())
    }

    /// An error is a clause for the log, here and below.
    fn process(&mut self) -> Result<&mut Process, String> {
        let (process, _) = match &mut self.running {
            Some(running) => running,
            none => {
                let folder = tempfile::tempdir()
                    .map_err(|error| format!("there is no temporary folder: {error}"))?;
                none.insert((
                    Process::start(self.engine.command(self.speed, folder.path()))?,
                    folder,
                ))
            }
        };
        Ok(process)
    }

    /// Lets a slow engine load before its first sentence.
    pub fn warm_up(&mut self) -> Result<(), String> {
        if self.engine.stays_running() { self.process().map(drop) } else { Ok(()) }
    }

    /// There must be no other sentence in the making.
    pub fn begin(&mut self, text: &str) -> Result<(), String> {
        let (input, stays_running) =
            (self.engine.input(text, self.speed), self.engine.stays_running());
        let process = self.process()?;
        process.write(input.as_bytes());
        if !stays_running {
            process.close_input();
        }
        self.job = Some((text.to_owned(), Instant::now()));
        Ok(())
    }

    /// Drops a sentence that is no longer wanted. An engine that stays running finishes it all the same.
    pub fn abandon(&mut self) {
        if !self.engine.stays_running() {
            (self.running, self.job) = (None, None);
        }
    }

    /// The sentence and its clip, once that is made.
    pub fn poll(&mut self) -> Result<Option<(String, Clip)>, String> {
        let (Some((process, folder)), Some((_, began))) = (&mut self.running, &self.job) else {
            return Ok(None);
        };
        let has_ended = process.has_succeeded()?;
        // Piper prints the name of each file once it has closed it.
        let stays_running = self.engine.stays_running();
        let has_named_it = stays_running && process.new_lines().any(|line| line.contains(".wav"));
        let name = process.name();
        if !has_ended && !has_named_it {
            let patience = match self.engine {
                // It works ahead, and the one who runs it decides how long that may take.
                SpeechEngine::Storyteller(_) => Duration::MAX,
                SpeechEngine::Piper(_) => PATIENCE_WITH_PIPER,
                _ => PATIENCE,
            };
            let has_hung = began.elapsed() > patience;
            return if has_hung { Err(format!("{name} has hung")) } else { Ok(None) };
        }
        let file = fs::read_dir(&*folder).ok().and_then(|mut files| files.next()?.ok());
        let file = file.ok_or_else(|| format!("{name} made no sound"))?.path();
        let clip =
            wav::read(&file).map_err(|error| format!("{name} made a bad WAV file: {error}"))?;
        fs::remove_file(&file)
            .map_err(|error| format!("cannot remove {}: {error}", file.display()))?;
        if has_ended {
            self.running = None;
        }
        Ok(self.job.take().map(|(text, _)| (text, clip)))
    }
}
