//! What a host provides so that the box can be heard.

use std::time::Duration;

use crate::view::{Cue, Plan, Speech};

/// How the box is to sound just now.
#[derive(Clone, Copy)]
pub struct Manner<'a> {
    /// The language's code.
    pub language: &'a str,
    /// In percent. At 0 a speaker must hold no device open.
    pub volume: u32,
    /// In percent of the usual speed.
    pub speed: u32,
}

/// What is wrong just now, in words for the log.
#[derive(Default)]
pub struct Faults {
    pub card: Option<String>,
    pub voice: Option<String>,
    pub storyteller: Option<String>,
}

/// No method may wait for a device, since the buttons would wait too.
pub trait Speaker {
    /// What the voice is doing. Called before each step of the engine.
    fn speech(&mut self, manner: Manner<'_>, now: Duration) -> Speech;

    /// Called after each step of the engine, even with no cues. Returns when to ask about the
    /// voice again.
    fn perform(
        &mut self,
        cues: Vec<Cue<String>>,
        manner: Manner<'_>,
        now: Duration,
    ) -> Option<Duration>;

    /// Whether it has a voice that makes sentences ahead.
    fn wants_a_plan(&self) -> bool {
        false
    }

    /// Called before the cues of the same step.
    fn plan(&mut self, _plan: Plan, _now: Duration) {}

    fn faults(&self) -> Faults {
        Faults::default()
    }
}
