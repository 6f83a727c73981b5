//! What tales and pages are made of. The displays and the command line each show it in their own way.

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
