//! What a tale is made of. The displays and the command line each show it in their own way.

use std::time::Duration;

use super::beat::{Beat, Deed};
use super::figure::{Figure, Group};
use super::scene::{CHEER_FRAMES, Picture, Scene};
use super::scenery::Scenery;
use crate::words::Message;

/// A few blocks that belong together: an opening, a meal, a page of a proof.
pub type Passage = Vec<Block>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A sentence or two, beginning on a new line.
    Words(Message),
    /// The same in a tale, with what the stage shows meanwhile.
    Beat(Beat),
    Scene(Scene),
    Title(Title),
    Finale(Finale),
}

/// The first card of a tale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    pub name: Message,
    /// Three at most, and everybody.
    pub cast: Vec<Figure>,
    pub company: Vec<Group>,
    pub scenery: Scenery,
}

/// The last card of a tale, which stays on the display.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finale {
    /// The one who stands for all, where there is no room for the company.
    pub figure: Figure,
    pub company: Vec<Group>,
    pub scenery: Scenery,
    pub headline: Message,
    pub detail: Message,
    pub is_happy: bool,
}

/// A passage of nothing but words.
pub fn sentences(messages: impl IntoIterator<Item = Message>) -> Passage {
    messages.into_iter().map(Block::Words).collect()
}

/// How long a passage is acted for. At most one of its blocks has an action.
pub fn frames(passage: &[Block]) -> u32 {
    passage.iter().map(Block::frames).sum()
}

/// How long a tale stands still after some blocks. It does so after a question, and after the idea.
pub fn pause_after(passage: &[Block]) -> Duration {
    let waits = |block: &Block| match block {
        Block::Scene(scene) => matches!(scene.picture, Picture::Idea(_)),
        Block::Beat(beat) => matches!(beat.shot.actor, Some((_, Deed::Ask))),
        _ => false,
    };
    Duration::from_millis(if passage.iter().any(waits) { 1500 } else { 0 })
}

impl Block {
    pub fn sentence(&self) -> Option<&Message> {
        match self {
            Self::Words(sentence) | Self::Beat(Beat { sentence, .. }) => Some(sentence),
            _ => None,
        }
    }

    pub fn frames(&self) -> u32 {
        match self {
            Self::Scene(scene) => scene.picture.frames(),
            Self::Finale(finale) if finale.is_happy => CHEER_FRAMES,
            _ => 0,
        }
    }
}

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
}

/// A whole tale. Its middle may have millions of passages, so each is made when it is asked for.
pub struct Tale {
    /// The first of these is the title.
    pub beginning: Vec<Passage>,
    pub middle_length: usize,
    pub middle: Box<dyn Fn(usize) -> Passage>,
    /// The last of these is the finale.
    pub ending: Vec<Passage>,
}

/// Changes each sentence of a passage, and the detail on a last card.
pub fn reworded(mut passage: Passage, reword: impl Fn(Message) -> Message) -> Passage {
    for block in &mut passage {
        if let Block::Words(words)
        | Block::Beat(Beat { sentence: words, .. })
        | Block::Finale(Finale { detail: words, .. }) = block
        {
            *words = reword(words.clone());
        }
    }
    passage
}

impl Tale {
    /// The same for every passage of a tale.
    #[must_use]
    pub fn reworded(self, reword: impl Fn(Message) -> Message + 'static) -> Self {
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
