//! The browser as a speaker. It takes the cues as JSON, and reports when each sentence begins and ends.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::sound::{Manner, RATE, Speaker, effects, gain};
use crate::view::{Cue, Effect, Speech};

/// A browser does not say how long a sentence will take, so that is estimated from its length.
const LETTER_TIME: Duration = Duration::from_millis(65);

/// What is taken to be left of a sentence that has outlasted its estimate.
const OVERTIME: Duration = Duration::from_millis(200);

/// Browsers lose events, so no event is awaited for longer than this beyond its time.
const PATIENCE: Duration = Duration::from_secs(4);

/// After a sentence that fails or never begins, the box does without the voice for this long.
const REST: Duration = Duration::from_secs(8);

/// The samples of an effect, from -1 to 1. There are `sample_rate` of them a second.
#[wasm_bindgen]
pub fn effect_samples(name: &str) -> Vec<f32> {
    let effect = serde_json::from_str::<Effect>(name);
    effect.map(|effect| effects::clip(effect).0.to_vec()).unwrap_or_default()
}

#[wasm_bindgen]
pub fn sample_rate() -> u32 {
    RATE
}

/// Its clones share one state.
#[derive(Clone, Default)]
pub struct PageSpeaker(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    has_a_voice: bool,
    rests_until: Duration,
    volume: u32,
    sentence: Option<Sentence>,
    /// Each is a `SoundCue`.
    cues: Vec<Value>,
}

struct Sentence {
    /// When it was asked for, and later when it began.
    since: Duration,
    has_begun: bool,
    estimate: Duration,
}

impl Sentence {
    fn given_up_at(&self) -> Duration {
        self.since + PATIENCE + if self.has_begun { 2 * self.estimate } else { Duration::ZERO }
    }
}

impl PageSpeaker {
    pub fn set_voice(&self, has_a_voice: bool) {
        let state = &mut *self.0.borrow_mut();
        (state.has_a_voice, state.rests_until, state.sentence) =
            (has_a_voice, Duration::ZERO, None);
    }

    pub fn sentence_began(&self, now: Duration) {
        if let Some(sentence) = &mut self.0.borrow_mut().sentence {
            (sentence.since, sentence.has_begun) = (now, true);
        }
    }

    pub fn sentence_ended(&self) {
        self.0.borrow_mut().sentence = None;
    }

    pub fn sentence_failed(&self, now: Duration) {
        let state = &mut *self.0.borrow_mut();
        (state.rests_until, state.sentence) = (now + REST, None);
    }

    pub fn take_cues(&self) -> Vec<Value> {
        std::mem::take(&mut self.0.borrow_mut().cues)
    }
}

impl Speaker for PageSpeaker {
    fn speech(&mut self, _: Manner<'_>, now: Duration) -> Speech {
        let state = &mut *self.0.borrow_mut();
        if let Some(lost) = state.sentence.take_if(|sentence| now >= sentence.given_up_at()) {
            if !lost.has_begun {
                state.rests_until = now + REST;
            }
            state.cues.push(json!({ "kind": "hush" }));
        }
        match &state.sentence {
            _ if !state.has_a_voice || now < state.rests_until => Speech::Unavailable,
            None => Speech::Idle,
            Some(Sentence { has_begun: false, .. }) => Speech::Preparing,
            Some(Sentence { since, estimate, .. }) => {
                Speech::Speaking { left: (*since + *estimate).saturating_sub(now).max(OVERTIME) }
            }
        }
    }

    fn perform(
        &mut self,
        cues: Vec<Cue<String>>,
        manner: Manner<'_>,
        now: Duration,
    ) -> Option<Duration> {
        let (state, gain) = (&mut *self.0.borrow_mut(), gain(manner.volume));
        if std::mem::replace(&mut state.volume, manner.volume) != manner.volume {
            state.cues.push(json!({ "kind": "volume", "gain": gain }));
        }
        for cue in cues {
            match cue {
                Cue::Say(text) => {
                    let letters = u32::try_from(text.chars().count()).unwrap_or(0);
                    let estimate = LETTER_TIME * letters * 100 / manner.speed;
                    state.sentence = Some(Sentence { since: now, has_begun: false, estimate });
                    let rate = f64::from(manner.speed) / 100.0;
                    state
                        .cues
                        .push(json!({ "kind": "say", "text": text, "gain": gain, "rate": rate }));
                }
                Cue::Prepare(_) => {}
                Cue::Hush => {
                    state.sentence = None;
                    state.cues.push(json!({ "kind": "hush" }));
                }
                Cue::Play(effect) => {
                    state.cues.push(json!({ "kind": "play", "effect": json!(effect).to_string() }));
                }
            }
        }
        state.sentence.as_ref().map(Sentence::given_up_at)
    }
}
