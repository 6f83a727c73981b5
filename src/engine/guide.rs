//! The guide, who shows each button when it is first needed, and helps a player who is stuck.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::story::thought::Thought;
use crate::view::{Block, Button, Figure, Passage, Picture, Pieces, Sign, sentences};
use crate::words::Message;

pub const GUIDE: Figure = Figure("hedgehog");

/// How long a player may think before the guide speaks, in the first land and elsewhere.
const SHORT_PATIENCE: Duration = Duration::from_secs(20);
const LONG_PATIENCE: Duration = Duration::from_mins(1);

/// The guide leads after so many games that were not best, or so many moves back to an earlier
/// position. In level 1, one such move is enough.
const MOST_MISSES: u32 = 2;
const MOST_RETURNS: u32 = 3;

/// A page that the guide puts in front of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tip {
    Load,
    GoBackAlone,
    Choose,
    Next,
    Lamp,
    BeenHere,
    Lead,
    /// With the move that went wrong from here.
    Slip(usize),
}

/// It lasts through every try at one puzzle, and gives no tip twice but a slip.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub struct Guide {
    pub tip: Option<Tip>,
    /// The page of that tip which is in sight.
    pub page: usize,
    given: Vec<Tip>,
    /// The level whose buttons are new to a player.
    new_level: Option<u32>,
    is_gentle: bool,
    /// Whether it points at every move of a best way.
    pub is_leading: bool,
    returns: u32,
    /// The load that was refused last, and the number of moves before it.
    refused: Option<(Vec<u32>, usize)>,
    misses: u32,
    has_nudged: bool,
    /// Whether it is suggesting a hint, which it does without hiding the board.
    pub is_nudging: bool,
}

impl Guide {
    pub fn new(new_level: Option<u32>, is_gentle: bool, has_pixels: bool) -> Self {
        let mut guide = Self { new_level, is_gentle, ..Self::default() };
        match (new_level, has_pixels) {
            (Some(1), true) => guide.give(Tip::Load),
            (Some(1), false) | (Some(2), _) => guide.give(Tip::Next),
            (Some(4), true) => guide.give(Tip::Lamp),
            _ => {}
        }
        guide
    }

    fn give(&mut self, tip: Tip) {
        if !self.given.contains(&tip) {
            self.given.push(tip);
            (self.tip, self.page) = (Some(tip), 0);
        }
    }

    /// One traveller has got in on the far bank. Returns whether the player is to learn to move the marker herself.
    pub fn note_one_aboard_to_go_back(&mut self) -> bool {
        let is_a_lesson = self.new_level == Some(1) && !self.is_leading;
        if is_a_lesson {
            self.give(Tip::GoBackAlone);
        }
        is_a_lesson
    }

    /// A move has led back to an earlier position.
    pub fn note_a_return(&mut self) {
        self.returns = self.returns.saturating_add(1);
        let is_stuck = self.new_level == Some(1) || self.returns >= MOST_RETURNS;
        self.give(if is_stuck { Tip::Lead } else { Tip::BeenHere });
    }

    /// To try the same load again is to be back where one has been.
    pub fn note_a_refusal(&mut self, load: &[u32], moves_made: usize) {
        let tried = Some((load.to_vec(), moves_made));
        if self.refused == tried {
            self.note_a_return();
        }
        self.refused = tried;
    }

    /// For another try after a game that was not best. `slip` is its first wrong move, if the try begins there.
    pub fn after_a_miss(&self, slip: Option<usize>) -> Self {
        let misses = self.misses.saturating_add(1);
        let tip = if misses >= MOST_MISSES { Some(Tip::Lead) } else { slip.map(Tip::Slip) };
        Self { tip, misses, ..self.for_another_try() }
    }

    pub fn for_another_try(&self) -> Self {
        Self {
            tip: None,
            page: 0,
            is_leading: false,
            is_nudging: false,
            returns: 0,
            refused: None,
            ..self.clone()
        }
    }

    /// How long after a press it speaks up. It does that only once.
    pub fn patience(&self) -> Option<Duration> {
        let is_due = !self.has_nudged && self.tip.is_none();
        is_due.then_some(if self.is_gentle { SHORT_PATIENCE } else { LONG_PATIENCE })
    }

    pub fn nudge(&mut self) {
        self.has_nudged = true;
        if self.is_leading || self.new_level.is_some_and(|level| level < 4) {
            self.give(Tip::Choose);
        } else {
            self.is_nudging = true;
        }
    }
}

impl Tip {
    /// Whether the Select that ends it also acts on the board, so that the player sees what it does.
    pub fn passes_select_on(self) -> bool {
        matches!(self, Self::Load | Self::Choose)
    }

    pub fn passage(self, game: &dyn Game) -> Passage {
        let (sign, key) = match self {
            Self::Load => (Sign::Button(Button::Select), "guide-load"),
            Self::GoBackAlone => (Sign::Button(Button::Down), "guide-go-back-alone"),
            Self::Choose => (Sign::Button(Button::Select), "guide-choose"),
            Self::Next => (Sign::Button(Button::Down), "guide-next"),
            Self::Lamp => (Sign::Button(Button::Up), "guide-lamp"),
            Self::BeenHere => (Sign::Picture("hint large"), "guide-been-here"),
            Self::Lead => (Sign::Button(Button::Select), "guide-lead"),
            Self::Slip(step) => return slip(game, step),
        };
        says(game, sign, [Message::new(key)])
    }
}

/// The wrong move, as a daydream that is crossed out.
fn slip(game: &dyn Game, step: usize) -> Passage {
    let name = game.choices().into_iter().find(|&(own, _)| own == step);
    let words = sentences(name.map(|(_, name)| Message::new("guide-slip").with("move", name)));
    let mut dreamt = game.duplicate();
    let scene = dreamt.play(step).ok().and_then(|()| dreamt.move_scene());
    let card = match game.pieces() {
        Pieces::Meals { cards, .. } => cards.get(step).cloned().map(Picture::Card),
        Pieces::Travellers(_) => None,
    };
    let dream = scene.map(|it| {
        Picture::Daydream(GUIDE, Box::new(card.unwrap_or(it.picture))).set_in(it.scenery)
    });
    dream.into_iter().map(Block::Scene).chain(words).collect()
}

/// A page on which the guide stands in a game's land.
pub fn says(game: &dyn Game, sign: Sign, words: impl IntoIterator<Item = Message>) -> Passage {
    let scene = Picture::Guide(GUIDE, sign).set_in(game.scene().scenery);
    [vec![Block::Scene(scene)], sentences(words)].concat()
}

/// The same, with the picture of an idea.
pub fn thinks(
    game: &dyn Game,
    thought: &Thought,
    words: impl IntoIterator<Item = Message>,
) -> Passage {
    let sign = if thought.about.is_empty() {
        Sign::Picture(thought.reason)
    } else {
        Sign::Gone(thought.about.clone())
    };
    says(game, sign, words)
}
