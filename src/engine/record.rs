//! All that a box must know, beside its bookmark, to go on where another has stopped.
//!
//! The language and the display may have changed, and the browser may have damaged the record. So a
//! screen takes from its state only what fits.

use serde::{Deserialize, Serialize};

use super::guide::Guide;
use super::hand::Hand;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// One for each open screen, from the menu up. That of a covered screen is the state from which
    /// Select opens the next.
    pub screens: Vec<State>,
    pub notebook: Vec<Note>,
    pub tellings: u32,
}

/// One guess of who is left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub counts: Vec<u32>,
    /// The place among those of the herd that was left.
    pub left: usize,
    pub was_right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    /// The screen begins again: a search that is watched, or the self-test.
    Fresh,
    /// A level is being made, or a puzzle solved.
    Waiting,
    /// The place of the marker in a list.
    Cursor(usize),
    /// The icon that the marker is on, if it is on no stone.
    Path {
        icon: Option<usize>,
    },
    Dials {
        counts: Vec<u32>,
        selected: usize,
        digit: Option<u32>,
        is_objecting: bool,
    },
    /// The sequel is the screen that follows the last page.
    Pages {
        page: usize,
        sequel: Option<Box<State>>,
    },
    Tale {
        passage: usize,
        offset: i32,
        is_paused: bool,
        has_ended: bool,
    },
    /// The phase is that of the tale, or the place of the marker at its question or its ending.
    Listen {
        number: u32,
        picks: Vec<usize>,
        has_the_hero_answered: bool,
        phase: Box<State>,
    },
    Play {
        hand: Hand,
        guide: Guide,
        is_leaving: bool,
    },
    /// The win has been counted. The album had so many animals before that.
    Result {
        selected: usize,
        had_help: bool,
        album_before: usize,
        guide: Guide,
    },
    Guess {
        selected: usize,
        is_showing: bool,
    },
    Notebook {
        selected: usize,
        is_asking: bool,
    },
    Race {
        has_finished: bool,
    },
}

impl State {
    pub fn cursor(&self) -> Option<usize> {
        if let Self::Cursor(place) = *self { Some(place) } else { None }
    }

    /// The state of the screen that any pages lead to.
    pub fn after_pages(&self) -> &Self {
        match self {
            Self::Pages { sequel: Some(sequel), .. } => sequel,
            _ => self,
        }
    }
}
