//! A forest's dials on the box.

use super::compact::MOST_ANIMALS;
use super::rules::Forest;
use crate::puzzle::cast::Kind;
use crate::search::Puzzle;
use crate::vocabulary::{Dial, DialSet, new_game};

impl Forest {
    /// They start at the forest's own counts. Only the classic forest's can be set in the config,
    /// whose errors call them by their plurals.
    pub fn dials(self) -> DialSet {
        let dial = |(kind, start): (&Kind, u32)| Dial {
            name: if self.is_classic { &kind.plural } else { &kind.name }.clone(),
            noun: kind.noun.clone(),
            figure: kind.figure,
            range: 0..=MOST_ANIMALS.into(),
            start,
        };
        DialSet {
            screen: if self.is_classic { "counts" } else { "puzzle-counts" },
            dials: self.kinds.iter().zip(self.start().0).map(dial).collect(),
            requirement: "a count for each animal",
            has_start_key: self.is_classic,
            game: Box::new(move |counts| Ok(new_game(self.starting_with(counts)))),
        }
    }
}
