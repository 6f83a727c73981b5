//! Carries the engine's cues to a host's speaker, and logs the speaker's faults.

use std::time::Duration;

use super::fault_log::{CALM_PERIOD, FaultLog};
use crate::engine::Engine;
use crate::sound::{Faults, Manner, Speaker};
use crate::view::{Cue, Plan, Speech};
use crate::words::Words;

pub struct Sounding {
    speaker: Box<dyn Speaker>,
    card_fault: FaultLog,
    voice_fault: FaultLog,
    storyteller_fault: FaultLog,
}

fn manner<'a>(engine: &Engine, words: &'a Words) -> Manner<'a> {
    Manner { language: words.code(), volume: engine.volume(), speed: engine.speed() }
}

impl Sounding {
    pub fn new(speaker: Box<dyn Speaker>) -> Self {
        let log = || FaultLog::until_calm_for(CALM_PERIOD);
        Self { speaker, card_fault: log(), voice_fault: log(), storyteller_fault: log() }
    }

    pub fn speech(&mut self, engine: &mut Engine, words: &Words, now: Duration) -> Speech {
        let speech = self.speaker.speech(manner(engine, words), now);
        engine.set_planning(self.speaker.wants_a_plan());
        speech
    }

    /// Returns when the speaker needs the next step.
    pub fn perform(
        &mut self,
        (cues, plan): (Vec<Cue>, Plan),
        engine: &Engine,
        words: &Words,
        now: Duration,
    ) -> Option<Duration> {
        self.speaker.plan(plan, now);
        let cues = cues.into_iter().map(|cue| cue.worded(|sentence| words.spoken(sentence)));
        self.speaker.perform(cues.collect(), manner(engine, words), now)
    }

    pub fn log(&mut self, now: Duration) -> impl Iterator<Item = String> {
        let Faults { card, voice, storyteller } = self.speaker.faults();
        let line = |lack, cause| {
            format!(
                "there is no {lack}: {cause}. Trying until there is; `talebox doctor` can say more"
            )
        };
        let card =
            self.card_fault.update(card.map(|it| line("sound", it)), "the sound works again", now);
        let voice = self.voice_fault.update(
            voice.map(|it| line("voice", it)),
            "the voice works again",
            now,
        );
        let storyteller = self.storyteller_fault.update(
            storyteller.map(|it| format!("the storyteller's voice has failed: {it}. The quick voice tells what is not ready")),
            "the storyteller's voice works again",
            now,
        );
        card.into_iter().chain(voice).chain(storyteller)
    }
}
