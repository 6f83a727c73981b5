//! States and moves as plain text, for `--steps`, `--check` and `--graph`.

use std::fmt;

use super::table::{Columns, Vocabulary};
use crate::game::Playable;

/// A bank, or a whole clearing: its name if it has one, and who is there.
pub struct Place {
    pub name: String,
    pub contents: Vec<String>,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.name.is_empty() {
            write!(out, "{}: ", self.name)?;
        }
        out.write_str(&if self.contents.is_empty() {
            "nobody".into()
        } else {
            self.contents.join(", ")
        })
    }
}

/// A move, or why what was written is no move of this puzzle.
pub type Attempt<M> = Result<M, String>;

/// How many of each of two kinds are on a bank, and 1 if the boat is there.
pub type Bank = [u32; 3];

pub trait Notation: Playable {
    fn places(&self, state: Self::State) -> Vec<Place>;

    fn write_move(&self, step: Self::Move) -> String;

    fn write_state(&self, state: Self::State) -> String {
        self.places(state).iter().map(Place::to_string).collect::<Vec<_>>().join(" | ")
    }

    /// The words that a move may be written with.
    fn vocabulary(&self) -> Vocabulary;

    /// The move for some kinds in the order in which they were written, each with how many. An
    /// error is for what cannot be understood at all.
    fn read_move(&self, named: &[(usize, u32)]) -> Result<Attempt<Self::Move>, String>;

    /// The keys of a move in the JSON, in the order in which a person writes their values.
    fn fields_of_a_move(&self) -> &[&str] {
        &[]
    }

    /// What the numbers mean, if its moves and states may be written as numbers alone.
    fn columns(&self) -> Option<&'static Columns> {
        None
    }

    /// The left bank and the right of a puzzle that has [`columns`](Self::columns).
    fn banks(&self, _state: Self::State) -> [Bank; 2] {
        [[0; 3]; 2]
    }

    /// The longest path that `--check` takes, for a puzzle whose moves are slow to make.
    fn most_moves_checked(&self) -> usize {
        usize::MAX
    }
}
