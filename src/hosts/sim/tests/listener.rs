//! A speaker that needs no speech engine, and notes what it is asked for.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::Simulator;
use crate::appliance::Config;
use crate::sound::{Faults, Manner, Speaker};
use crate::view::{Cue, Effect, Speech};

const LETTER_TIME: Duration = Duration::from_millis(65);

#[derive(Clone, Debug)]
pub struct Sentence {
    pub text: String,
    pub began: Duration,
    /// Early, if it was cut off.
    pub ends: Duration,
    pub was_prepared: bool,
}

#[derive(Default)]
pub struct Notes {
    pub sentences: Vec<Sentence>,
    pub effects: Vec<(Duration, Effect)>,
    pub volume: u32,
    pub speed: u32,
    pub language: String,
    pub has_lost_its_voice: bool,
    prepared: Option<String>,
}

impl Notes {
    fn hush(&mut self, now: Duration) {
        if let Some(last) = self.sentences.last_mut() {
            last.ends = last.ends.min(now);
        }
    }

    fn left(&self, now: Duration) -> Option<Duration> {
        self.sentences.last()?.ends.checked_sub(now).filter(|left| !left.is_zero())
    }
}

#[derive(Clone, Default)]
pub struct Listener(pub Rc<RefCell<Notes>>);

impl Listener {
    /// A box with sound, and its listener.
    pub fn to(config: &str) -> (Simulator, Self) {
        let config = Config::parse(&format!("sound = true\n{config}")).unwrap();
        let (mut talebox, listener) = (Simulator::with(&config, None), Self::default());
        talebox.appliance.connect(listener.clone());
        talebox.then("wait:1");
        (talebox, listener)
    }

    /// What has been said since the last call.
    pub fn take_said(&self) -> Vec<String> {
        self.0.borrow_mut().sentences.drain(..).map(|sentence| sentence.text).collect()
    }

    pub fn take_effects(&self) -> Vec<Effect> {
        let effects = std::mem::take(&mut self.0.borrow_mut().effects);
        effects.into_iter().map(|(_, it)| it).filter(|&it| it != Effect::Press).collect()
    }

    pub fn sentence_at(&self, now: Duration) -> Option<Sentence> {
        let notes = self.0.borrow();
        notes.left(now).and(notes.sentences.last().cloned())
    }
}

impl Speaker for Listener {
    fn speech(&mut self, _: Manner<'_>, now: Duration) -> Speech {
        let notes = self.0.borrow();
        match notes.left(now) {
            _ if notes.has_lost_its_voice => Speech::Unavailable,
            Some(left) => Speech::Speaking { left },
            None => Speech::Idle,
        }
    }

    fn perform(
        &mut self,
        cues: Vec<Cue<String>>,
        manner: Manner<'_>,
        now: Duration,
    ) -> Option<Duration> {
        let mut notes = self.0.borrow_mut();
        (notes.volume, notes.speed) = (manner.volume, manner.speed);
        manner.language.clone_into(&mut notes.language);
        let mut has_begun = false;
        for cue in cues {
            match cue {
                Cue::Say(text) => {
                    notes.hush(now);
                    let ends = now + LETTER_TIME * u32::try_from(text.chars().count()).unwrap();
                    let was_prepared = notes.prepared.as_ref() == Some(&text);
                    notes.sentences.push(Sentence { text, began: now, ends, was_prepared });
                    has_begun = true;
                }
                Cue::Prepare(text) => notes.prepared = Some(text),
                Cue::Hush => notes.hush(now),
                Cue::Play(effect) => notes.effects.push((now, effect)),
            }
        }
        if has_begun { Some(now) } else { notes.left(now).map(|left| now + left) }
    }

    fn faults(&self) -> Faults {
        Faults {
            voice: self.0.borrow().has_lost_its_voice.then(|| "it died".into()),
            ..Faults::default()
        }
    }
}
