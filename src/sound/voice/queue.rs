//! Keeps the present sentence and the next one in the making, and recovers from an engine's faults.

use std::time::Duration;

use super::engine::SpeechEngine;
use super::synthesiser::Synthesiser;
use crate::sound::clip::Clip;
use crate::sound::settings::VoiceChoice;
use crate::sound::speaker::Manner;

const RETRY_DELAY: Duration = Duration::from_secs(3);

/// After a fault the engine must make this, unheard, before a tale waits for it again.
const TRIAL: &str = "a";

#[derive(Default)]
pub struct Voice {
    choice: VoiceChoice,
    /// The language and the speed that the synthesiser was made for, or `None` while the box is silent.
    made_for: Option<(String, u32)>,
    synthesiser: Option<Synthesiser>,
    /// The sentences that are needed, in order, each with its clip once that is made.
    wanted: Vec<(String, Option<Clip>)>,
    fault: Option<String>,
    retry_at: Duration,
}

impl Voice {
    pub fn new(choice: VoiceChoice) -> Self {
        Self { choice, ..Self::default() }
    }

    pub fn is_available(&self) -> bool {
        self.choice != VoiceChoice::None && self.fault.is_none()
    }

    pub fn fault(&self) -> Option<String> {
        self.fault.clone()
    }

    pub fn is_busy(&self) -> bool {
        self.synthesiser.as_ref().is_some_and(|it| it.sentence().is_some())
    }

    /// Drops the clips of any other language or speed. At a volume of 0 no engine is left running.
    pub fn adopt(&mut self, manner: Manner<'_>, now: Duration) {
        let needed = (manner.volume > 0).then(|| (manner.language.to_owned(), manner.speed));
        if needed != self.made_for {
            // A fault with one language says nothing about another.
            if self.made_for.as_ref().is_some_and(|(language, _)| language != manner.language) {
                self.fault = None;
            }
            (self.made_for, self.synthesiser, self.retry_at) = (needed, None, now);
            self.wanted.iter_mut().for_each(|(_, clip)| *clip = None);
        }
    }

    /// Asks for a sentence. If it is the first, any other that was asked for is dropped.
    pub fn want(&mut self, text: &str, is_first: bool) {
        if is_first {
            self.wanted.retain(|(own, _)| own == text);
        }
        if !self.wanted.iter().any(|(own, _)| own == text) {
            self.wanted.push((text.to_owned(), None));
        }
    }

    pub fn want_nothing(&mut self) {
        self.wanted.clear();
    }

    pub fn clip(&self, text: &str) -> Option<Clip> {
        self.wanted.iter().find(|(own, _)| own == text)?.1.clone()
    }

    /// Collects what the engine has made, and gives it more to do.
    pub fn work(&mut self, now: Duration) {
        if let Err(fault) = self.try_to_work(now) {
            (self.fault, self.synthesiser, self.retry_at) = (Some(fault), None, now + RETRY_DELAY);
            self.wanted.clear();
        }
    }

    fn try_to_work(&mut self, now: Duration) -> Result<(), String> {
        let Some((language, speed)) = self.made_for.as_ref().filter(|_| now >= self.retry_at)
        else {
            return Ok(());
        };
        if self.synthesiser.is_none() {
            let engine = SpeechEngine::find(&self.choice, language)?;
            self.synthesiser = engine.map(|engine| Synthesiser::new(engine, *speed));
        }
        let Some(synthesiser) = &mut self.synthesiser else { return Ok(()) };
        synthesiser.warm_up()?;
        if let Some((text, clip)) = synthesiser.poll()? {
            self.fault = None;
            if let Some((_, slot)) = self.wanted.iter_mut().find(|(own, _)| *own == text) {
                *slot = Some(clip);
            }
        }
        let unmade = self.wanted.iter().find(|(_, clip)| clip.is_none());
        let next =
            if self.fault.is_some() { Some(TRIAL) } else { unmade.map(|(text, _)| text.as_str()) };
        if synthesiser.sentence() != next {
            synthesiser.abandon();
        }
        match next {
            Some(text) if synthesiser.sentence().is_none() => synthesiser.begin(text),
            _ => Ok(()),
        }
    }
}
