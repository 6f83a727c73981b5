//! The speaker of every host that can run a speech engine.

use std::time::Duration;

use super::effects;
use super::outlet::{Outlet, Source};
use super::settings::VoiceChoice;
use super::speaker::{Faults, Manner, Speaker};
use super::voice::{SpeechEngine, Voice};
use crate::view::{Cue, Speech};

/// How often to look whether the speech engine has finished: for a sentence that is awaited, and for any other.
const QUICK_POLL: Duration = Duration::from_millis(5);
const SLOW_POLL: Duration = Duration::from_millis(50);

pub struct SoundSystem<O> {
    outlet: O,
    voice: Voice,
    /// The sentence to say as soon as it is made.
    awaited: Option<String>,
    /// What the box takes the voice to be doing. It must be woken when that is no longer so.
    believed: Speech,
}

impl<O: Outlet> SoundSystem<O> {
    pub fn new(outlet: O, voice: VoiceChoice) -> Self {
        Self { outlet, voice: Voice::new(voice), awaited: None, believed: Speech::Idle }
    }

    fn work(&mut self, now: Duration) {
        self.voice.work(now);
        while !O::IS_LIVE && self.voice.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.voice.work(now);
        }
        let Some(text) = self.awaited.take().filter(|_| self.can_speak()) else { return };
        match self.voice.clip(&text) {
            Some(clip) => self.outlet.play(Source::Text(text), clip, now),
            None => self.awaited = Some(text),
        }
    }

    fn can_speak(&self) -> bool {
        self.voice.is_available() && self.outlet.fault().is_none()
    }

    fn state(&self, now: Duration) -> Speech {
        match self.outlet.speech_left(now) {
            // A sentence is heard to its end, even if the speech engine has died over the next.
            left if !left.is_zero() => Speech::Speaking { left },
            _ if !self.can_speak() => Speech::Unavailable,
            _ if self.awaited.is_some() => Speech::Preparing,
            _ => Speech::Idle,
        }
    }

    fn hush(&mut self, now: Duration) {
        self.awaited = None;
        self.outlet.hush(now);
    }
}

impl<O: Outlet> Speaker for SoundSystem<O> {
    fn speech(&mut self, manner: Manner<'_>, now: Duration) -> Speech {
        self.voice.adopt(manner, now);
        self.work(now);
        self.believed = self.state(now);
        self.believed
    }

    fn perform(
        &mut self,
        cues: Vec<Cue<String>>,
        manner: Manner<'_>,
        now: Duration,
    ) -> Option<Duration> {
        self.outlet.set_volume(manner.volume, now);
        self.voice.adopt(manner, now);
        for cue in cues {
            match cue {
                Cue::Say(text) => {
                    self.hush(now);
                    let text = SpeechEngine::plain(&text);
                    if !text.is_empty() {
                        self.voice.want(&text, true);
                        self.awaited = Some(text);
                    }
                    self.believed = Speech::Preparing;
                }
                Cue::Prepare(text) => match SpeechEngine::plain(&text) {
                    text if text.is_empty() => {}
                    text => self.voice.want(&text, false),
                },
                Cue::Hush => {
                    self.hush(now);
                    self.voice.want_nothing();
                }
                Cue::Play(effect) => {
                    self.outlet.play(Source::Effect(effect), effects::clip(effect), now);
                }
            }
        }
        self.work(now);
        let state = self.state(now);
        let waits = [
            (!state.is_like(self.believed)).then_some(Duration::ZERO),
            self.voice.is_busy().then_some(SLOW_POLL),
            match state {
                Speech::Preparing => Some(QUICK_POLL),
                Speech::Speaking { left } => Some(left.max(QUICK_POLL)),
                Speech::Idle | Speech::Unavailable => None,
            },
        ];
        waits.into_iter().flatten().min().map(|wait| now + wait)
    }

    fn faults(&self) -> Faults {
        Faults { card: self.outlet.fault(), voice: self.voice.fault() }
    }
}
