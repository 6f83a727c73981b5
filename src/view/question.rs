//! What a tale of a series is given beforehand, and what it tells of itself.

use super::example::Member;
use super::figure::Figure;
use super::passage::{Passage, reworded};
use super::scenery::{Land, Scenery};
use crate::words::Message;

/// The choices that a series makes for a tale, so that it differs from the one before.
#[derive(Clone, Copy, Debug)]
pub struct Staging {
    /// The name of a shape that suits the puzzle.
    pub plot: &'static str,
    pub land: Land,
    /// The animal who is the hero, if that is none of the puzzle's own.
    pub outsider: &'static str,
    /// Chooses the hero's name.
    pub name: u64,
    /// Whether the listener is given choices at the turning point. If not, it is bedtime, and she
    /// is asked nothing.
    pub asks: bool,
}

/// What a tale with a plot is about.
#[derive(Clone)]
pub struct Outline {
    pub plot: &'static str,
    pub land: Land,
    pub hero: Figure,
    /// The hero's name, and its kind as the puzzle spells that.
    pub name: Message,
    pub kind: String,
    /// A tale that has one holds only the passage that asks it, and none of the replies.
    pub question: Option<Question>,
}

#[derive(Clone)]
pub struct Question {
    pub sentence: Message,
    pub scenery: Scenery,
    /// Two or three.
    pub choices: Vec<Choice>,
    /// The place of the choice that the second character has argued for.
    pub tempting: usize,
    /// The idea, as the hero has it.
    pub answer: Vec<Passage>,
    /// What follows the reply to a wrong choice.
    pub try_again: Vec<Passage>,
}

#[derive(Clone)]
pub struct Choice {
    pub members: Vec<Member>,
    pub label: Message,
    pub is_right: bool,
    /// For a wrong choice, its daydream.
    pub reply: Vec<Passage>,
}

impl Question {
    /// What is told if nobody picks anything.
    pub fn unanswered(&self) -> Vec<Passage> {
        [&self.choices[self.tempting].reply[..], &self.answer].concat()
    }

    pub(super) fn reword(&mut self, reword: impl Fn(Message) -> Message) {
        let replies = self.choices.iter_mut().flat_map(|choice| &mut choice.reply);
        for passage in replies.chain(&mut self.answer).chain(&mut self.try_again) {
            *passage = reworded(std::mem::take(passage), &reword);
        }
    }
}
