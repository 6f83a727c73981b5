//! A whole tale, and how it is to be told.

use super::passage::{Passage, reworded};
use super::question::{Outline, Staging};
use crate::words::Message;

/// What may be said of the way that a tale takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Best,
    /// The search that found it promises nothing.
    Unproven,
    /// A visitor took it, and the best way costs this much.
    Against(usize),
}

/// By default a tale tells the best way from the start, with its repeats folded.
#[derive(Clone, Copy, Debug, Default)]
pub struct TaleOptions {
    /// The moves that a visitor made before the tale was taken up, and their cost.
    pub played: usize,
    pub spent: usize,
    pub verdict: Verdict,
    pub every_move: bool,
    /// Chooses the names and the wordings. The same number gives the same tale.
    pub telling: u64,
    pub staging: Option<Staging>,
}

/// A whole tale. Its middle may have millions of passages, so each is made when it is asked for.
pub struct Tale {
    /// The first of these is the title.
    pub beginning: Vec<Passage>,
    pub middle_length: usize,
    pub middle: Box<dyn Fn(usize) -> Passage>,
    /// The last of these is the finale.
    pub ending: Vec<Passage>,
    pub outline: Option<Outline>,
}

impl Tale {
    /// There must be at least one passage.
    pub fn of(passages: Vec<Passage>) -> Self {
        let middle = Box::new(|_| Passage::new());
        Self { beginning: passages, middle_length: 0, middle, ending: Vec::new(), outline: None }
    }

    /// The same for every passage of a tale.
    #[must_use]
    pub fn reworded(mut self, reword: impl Fn(Message) -> Message + 'static) -> Self {
        if let Some(question) = self.outline.as_mut().and_then(|it| it.question.as_mut()) {
            question.reword(&reword);
        }
        let all =
            |passages: Vec<Passage>| passages.into_iter().map(|it| reworded(it, &reword)).collect();
        let (beginning, ending, middle) = (all(self.beginning), all(self.ending), self.middle);
        let middle = Box::new(move |number| reworded(middle(number), &reword));
        Self { beginning, middle, ending, ..self }
    }

    /// The number of the last passage.
    pub fn last(&self) -> usize {
        self.beginning.len() + self.middle_length + self.ending.len() - 1
    }

    /// Empty past the last.
    pub fn passage(&self, number: usize) -> Passage {
        let Some(in_middle) = number.checked_sub(self.beginning.len()) else {
            return self.beginning[number].clone();
        };
        match in_middle.checked_sub(self.middle_length) {
            None => (self.middle)(in_middle),
            Some(in_ending) => self.ending.get(in_ending).cloned().unwrap_or_default(),
        }
    }

    pub fn passages(&self) -> impl Iterator<Item = Passage> {
        (0..=self.last()).map(|number| self.passage(number))
    }
}

/// A visitor's result against the best. `score` puts a cost into words.
pub fn compare_with_best(cost: usize, best: usize, score: impl Fn(usize) -> Message) -> Message {
    if cost <= best {
        Message::new("result-best").with("yours", score(cost))
    } else {
        Message::new("result-worse").with("yours", score(cost)).with("best", score(best))
    }
}
