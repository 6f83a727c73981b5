//! A sentence of a tale, and what the stage shows while it is said.

use std::rc::Rc;

use super::figure::Figure;
use super::scene::Picture;
use super::scenery::Scenery;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub sentence: Message,
    pub shot: Shot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// Who is where.
    pub picture: Rc<Picture>,
    /// Whether the picture's action belongs to this beat. The same scene then follows the beat, for a
    /// display with no stage. Otherwise the action is over.
    pub is_acted: bool,
    /// The one whom the sentence is about, if it is about only one.
    pub actor: Option<(Figure, Deed)>,
    /// Those whom the actor speaks or thinks of.
    pub about: Vec<Figure>,
    pub score: Option<Score>,
    pub scenery: Scenery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Arrive,
    /// Looks at the prop, and thinks of a happy end.
    Wish,
    /// Sees that the trouble has come nearer.
    Trouble,
    Speak,
    Worry,
    /// Turns to the listener, and waits a moment.
    Ask,
    Sing,
    Cheer,
    /// Everybody sees the wish come true.
    Answer,
    /// Everybody stays together after that.
    Rest,
}

/// A number that a sentence says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The name of the picture that says what is counted.
    pub sign: &'static str,
    pub number: usize,
    /// The number that it beats.
    pub worse: Option<usize>,
}

/// How far a shot has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The frame of its picture's action.
    pub frame: u32,
    /// The frames since it began, by which rain falls and eyes blink. A box that does not animate has none.
    pub time: Option<u32>,
}

impl Clock {
    /// For a picture in which only the action moves.
    pub fn at(frame: u32) -> Self {
        Self { frame, time: Some(0) }
    }
}
