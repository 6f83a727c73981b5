//! The screens of the game. Each is a picture to pick from, over a row of icons.

use super::board::Board;
use super::figure::{Figure, Group};
use super::hints::{Hints, List};
use super::scene::Picture;
use super::scenery::Land;
use crate::words::Message;

pub const MOST_STARS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameView {
    pub field: Field,
    /// All that can be picked: first what is in the field, and then an entry for each icon.
    pub list: List,
    pub icons: Vec<Figure>,
    /// Shown in place of the selected entry's label.
    pub heading: Option<Message>,
    /// What a voice says before that label.
    pub remarks: Vec<Message>,
    /// What it says in place of the label, if there is more to say.
    pub spoken: Option<Message>,
    pub hints: Hints,
}

impl GameView {
    /// The place in the list of the first icon.
    pub fn first_icon(&self) -> usize {
        self.list.labels.len().saturating_sub(self.icons.len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Board(Box<Board>),
    /// The stretch of the path that is in sight, and the stars of the whole of it.
    Path {
        land: Land,
        walker: Figure,
        partner: Option<Figure>,
        stones: Vec<Stone>,
        stars: u32,
    },
    /// The ideas that have been found, the animals that have been won, and how many there are to win.
    Album {
        ideas: Vec<Figure>,
        animals: Vec<Figure>,
        all: usize,
    },
    Result(Reward),
    /// Herds in pairs, of which one is to be guessed.
    Herds(Vec<Group>),
    /// The guesses, the latest first, and how many of the latest were right, of how many needed.
    Notebook {
        guesses: Vec<Guessed>,
        streak: (u32, u32),
    },
}

/// One stop of the path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stone {
    pub face: Face,
    /// `None` until the stop can be played.
    pub stars: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Level(u32),
    Challenge(Figure),
    /// Who waits at the end of a land.
    Friend(Figure),
}

impl Stone {
    pub const IN_SIGHT: usize = 5;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reward {
    pub stars: u32,
    /// Whether only the help that was taken has cost the third star.
    pub had_help: bool,
    pub winner: Figure,
    /// The animal that these stars have brought into the album.
    pub gift: Option<Figure>,
    /// The score, and how it compares with the best if that is known.
    pub scores: Vec<Message>,
    /// The picture and the name of the idea that a best result has used.
    pub idea: Option<(Figure, Message)>,
    pub land: Land,
    pub frame: u32,
}

impl Reward {
    /// The winner's celebration, which sets how long the stars take to come.
    pub fn cheer(&self) -> Picture {
        Picture::Cheer(self.winner)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guessed {
    pub herds: Vec<Group>,
    pub left: Figure,
    pub was_right: bool,
}
