//! The speaker of every host that can run a speech engine.

use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::effects;
use super::outlet::{Outlet, Source};
use super::settings::VoiceChoice;
use super::speaker::{Faults, Manner, Speaker};
use super::storyteller::{Answer, Cache, Pack, Storyteller};
use super::voice::{SpeechEngine, Voice};
use crate::view::{Cue, Plan, Speech};

/// How often to look whether the speech engine has finished: for a sentence that is awaited, and for any other.
const QUICK_POLL: Duration = Duration::from_millis(5);
const SLOW_POLL: Duration = Duration::from_millis(50);

pub struct SoundSystem<O> {
    outlet: O,
    /// The quick voice, which makes each sentence as it is needed.
    voice: Voice,
    storyteller: Storyteller,
    /// Holds the storyteller's sentences, if there is no folder to keep them in.
    _scratch: Option<TempDir>,
    /// The sentence to say as soon as it is made, and whether the quick voice has been given it.
    awaited: Option<(String, bool)>,
    has_more_to_do: bool,
    /// What the box takes the voice to be doing. It must be woken when that is no longer so.
    believed: Speech,
}

impl<O: Outlet> SoundSystem<O> {
    /// The storyteller keeps its sentences in the box's state folder, if it is given one.
    pub fn new(outlet: O, voice: VoiceChoice, state_folder: Option<PathBuf>) -> Self {
        let scratch = state_folder.is_none().then(tempfile::tempdir).and_then(Result::ok);
        let folder = state_folder.or_else(|| Some(scratch.as_ref()?.path().into()));
        let is_wanted = voice == VoiceChoice::Auto && folder.is_some();
        let shelf = Box::new(move |code: &str| is_wanted.then(|| Pack::installed(code)).flatten());
        let cache = Cache::new(folder.unwrap_or_default().join("sentences"));
        Self {
            outlet,
            voice: Voice::new(voice),
            storyteller: Storyteller::new(shelf, cache, O::IS_LIVE),
            _scratch: scratch,
            awaited: None,
            has_more_to_do: false,
            believed: Speech::Idle,
        }
    }

    fn adopt(&mut self, manner: Manner<'_>, now: Duration) {
        self.voice.adopt(manner, now);
        self.storyteller.adopt(manner, now);
    }

    fn work(&mut self, now: Duration) {
        self.work_once(now);
        while !O::IS_LIVE
            && (self.voice.is_busy() || self.storyteller.is_busy() || self.awaited.is_some())
        {
            std::thread::sleep(Duration::from_millis(1));
            self.work_once(now);
        }
    }

    fn work_once(&mut self, now: Duration) {
        self.ask_the_storyteller(now);
        self.has_more_to_do = self.storyteller.work(now);
        self.voice.work(now);
        let Some((text, is_quick)) = self.awaited.take().filter(|_| self.can_speak()) else {
            return;
        };
        match self.voice.clip(&text).filter(|_| is_quick) {
            Some(clip) => self.outlet.play(Source::Text(text), clip, now),
            // A silent box runs no engine, so nothing is coming.
            None if is_quick && !self.voice.is_busy() => {}
            None => self.awaited = Some((text, is_quick)),
        }
    }

    fn ask_the_storyteller(&mut self, now: Duration) {
        let Some((text, is_quick @ false)) = &mut self.awaited else { return };
        match self.storyteller.answer(text, now) {
            Answer::Ready(clip) => {
                self.outlet.play(Source::Text(std::mem::take(text)), clip, now);
                self.awaited = None;
            }
            Answer::Coming => {}
            Answer::Declined => {
                self.voice.want(text, true);
                *is_quick = true;
            }
        }
    }

    fn can_speak(&self) -> bool {
        (self.voice.is_available() || self.storyteller.is_telling())
            && self.outlet.fault().is_none()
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
        self.storyteller.hush();
        self.outlet.hush(now);
    }
}

impl<O: Outlet> Speaker for SoundSystem<O> {
    fn speech(&mut self, manner: Manner<'_>, now: Duration) -> Speech {
        self.adopt(manner, now);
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
        self.adopt(manner, now);
        for cue in cues {
            match cue {
                Cue::Say(text) => {
                    self.hush(now);
                    let text = SpeechEngine::plain(&text);
                    if !text.is_empty() {
                        self.awaited = Some((text, false));
                        self.ask_the_storyteller(now);
                    }
                    self.believed = Speech::Preparing;
                }
                Cue::Prepare(text) => match SpeechEngine::plain(&text) {
                    text if text.is_empty() || self.storyteller.is_telling() => {}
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
            (self.voice.is_busy() || self.storyteller.is_busy()).then_some(SLOW_POLL),
            self.has_more_to_do.then_some(QUICK_POLL),
            match state {
                Speech::Preparing => Some(QUICK_POLL),
                Speech::Speaking { left } => Some(left.max(QUICK_POLL)),
                Speech::Idle | Speech::Unavailable => None,
            },
        ];
        waits.into_iter().flatten().min().map(|wait| now + wait)
    }

    fn wants_a_plan(&self) -> bool {
        self.storyteller.has_a_pack()
    }

    fn plan(&mut self, plan: Plan, now: Duration) {
        self.storyteller.plan(plan, now);
    }

    fn faults(&self) -> Faults {
        Faults {
            card: self.outlet.fault(),
            voice: self.voice.fault(),
            storyteller: self.storyteller.fault(),
        }
    }
}
