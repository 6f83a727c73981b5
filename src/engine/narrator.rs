//! Collects what the screens want heard, and keeps track of the host's voice.

use std::collections::VecDeque;
use std::time::Duration;

use crate::view::{BREATH, Cue, Effect, Speech};
use crate::words::Message;

/// By default it is not audible, and makes no cues.
#[derive(Default)]
pub struct Narrator {
    is_audible: bool,
    speech: Speech,
    cues: Vec<Cue>,
    /// What is to be said after the present sentence, and when the next of those is due.
    waiting: VecDeque<Message>,
    breath_ends: Option<Duration>,
    /// The effects that are still to come, with their times, in order.
    effects: VecDeque<(Duration, Effect)>,
    /// What has been said of the screen in sight.
    announced: Vec<Message>,
}

impl Narrator {
    pub fn set_audible(&mut self, is_audible: bool) {
        if self.is_audible && !is_audible {
            self.start_afresh();
            self.drop_effects();
        }
        self.is_audible = is_audible;
    }

    pub fn is_audible(&self) -> bool {
        self.is_audible
    }

    /// Takes the host's report. Returns whether the voice has begun, ended, come or gone.
    pub fn hear(&mut self, speech: Speech) -> bool {
        !std::mem::replace(&mut self.speech, speech).is_like(speech)
    }

    pub fn speech(&self) -> Speech {
        if self.is_audible { self.speech } else { Speech::Unavailable }
    }

    pub fn has_a_voice(&self) -> bool {
        self.speech() != Speech::Unavailable
    }

    /// Says a sentence in place of any other. `next` is made ready, and is not said.
    pub fn say(&mut self, sentence: Message, next: Option<Message>) {
        self.waiting.clear();
        self.begin(sentence, next);
    }

    fn begin(&mut self, sentence: Message, next: Option<Message>) {
        if self.has_a_voice() {
            self.cues.push(Cue::Say(sentence));
            self.cues.extend(next.map(Cue::Prepare));
            (self.speech, self.breath_ends) = (Speech::Preparing, None);
        }
    }

    pub fn hush(&mut self) {
        self.waiting.clear();
        if matches!(self.speech, Speech::Preparing | Speech::Speaking { .. }) {
            self.cues.push(Cue::Hush);
            self.speech = Speech::Idle;
        }
    }

    /// For another screen, of which nothing has been said yet.
    pub fn start_afresh(&mut self) {
        self.hush();
        self.announced.clear();
    }

    /// Says the lines that are new on the screen. While a button repeats it only falls silent, and
    /// what the screen shows at the release is said then.
    pub fn announce(&mut self, lines: Vec<Message>, is_repeating: bool) {
        if lines == self.announced {
            return;
        }
        self.hush();
        if !is_repeating {
            self.waiting =
                lines.iter().filter(|it| !self.announced.contains(it)).cloned().collect();
            self.announced = lines;
            self.say_the_next();
        }
    }

    fn say_the_next(&mut self) {
        if let Some(sentence) = self.waiting.pop_front() {
            self.begin(sentence, self.waiting.front().cloned());
        }
    }

    /// An effect must not be due before one that is waiting already.
    pub fn play_at(&mut self, time: Duration, effect: Effect) {
        self.effects.extend(self.is_audible.then_some((time, effect)));
    }

    pub fn play(&mut self, effect: Effect) {
        self.cues.extend(self.is_audible.then_some(Cue::Play(effect)));
    }

    pub fn drop_effects(&mut self) {
        self.effects.clear();
    }

    /// All that is to be heard by now.
    pub fn take_cues(&mut self, now: Duration) -> Vec<Cue> {
        while let Some((_, effect)) = self.effects.pop_front_if(|(time, _)| *time <= now) {
            self.play(effect);
        }
        if !self.has_a_voice() {
            self.waiting.clear();
        }
        if self.speech() == Speech::Idle
            && !self.waiting.is_empty()
            && now >= *self.breath_ends.get_or_insert(now + BREATH)
        {
            self.say_the_next();
        }
        std::mem::take(&mut self.cues)
    }

    pub fn deadline(&self) -> Option<Duration> {
        let breath = self.breath_ends.filter(|_| !self.waiting.is_empty());
        breath.into_iter().chain(self.effects.front().map(|&(time, _)| time)).min()
    }
}
