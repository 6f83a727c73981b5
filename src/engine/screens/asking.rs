//! A tale's question, while its pictures wait.

use std::time::Duration;

use crate::engine::cursor;
use crate::engine::screen::Context;
use crate::view::{Card, CardsView, Hints, List, Question, Speech, View};
use crate::words::Message;

/// How long the hero waits: after the voice has asked, after the question has come into sight
/// with no voice, and once the child has begun to choose.
const AFTER_THE_VOICE: Duration = Duration::from_secs(6);
const IN_SILENCE: Duration = Duration::from_secs(9);
const WHILE_SHE_THINKS: Duration = Duration::from_secs(15);

pub struct Asking {
    pub selected: usize,
    /// When the hero answers.
    pub due: Duration,
    /// Until the marker is moved, the voice asks and names every choice.
    is_untouched: bool,
}

impl Asking {
    /// At the first choice that has not been tried.
    pub fn new(question: &Question, tried: &[usize], context: &Context) -> Self {
        let selected = (0..question.choices.len()).find(|it| !tried.contains(it)).unwrap_or(0);
        Self { selected, due: context.now + IN_SILENCE, is_untouched: true }
    }

    pub fn step(&mut self, question: &Question, up: bool, repeats: u32, context: &mut Context) {
        if std::mem::take(&mut self.is_untouched) {
            context.narrator.start_afresh();
        }
        self.selected = cursor::step(self.selected, question.choices.len(), up, repeats);
        self.due = context.now + WHILE_SHE_THINKS;
    }

    pub fn speech_changed(&mut self, context: &Context) {
        let left = if let Speech::Speaking { left } = context.narrator.speech() {
            left
        } else {
            Duration::ZERO
        };
        self.due = self.due.max(context.now + left + AFTER_THE_VOICE);
    }

    pub fn view(&self, question: &Question, tried: &[usize], context: &Context) -> View {
        let (mut cards, mut labels) = (Vec::new(), Vec::new());
        for (place, choice) in question.choices.iter().enumerate() {
            cards
                .push(Card { members: choice.members.clone(), is_crossed: tried.contains(&place) });
            labels.push(choice.label.clone());
        }
        // A character display has had the question in its tale.
        let asking = context.ruler().has_pixels().then(|| question.sentence.clone());
        let untried =
            (0..labels.len()).filter(|it| !tried.contains(it)).map(|it| labels[it].clone());
        let spoken = asking.into_iter().chain(untried).chain([Message::new("plot-pick")]);
        View::Cards(CardsView {
            heading: question.sentence.clone(),
            spoken: self.is_untouched.then(|| spoken.collect()),
            cards,
            list: List { labels, selected: self.selected },
            scenery: question.scenery,
            company: Vec::new(),
            hints: Hints::picking(),
        })
    }
}
