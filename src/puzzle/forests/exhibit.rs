//! A file's forest on the box.

use super::{MOST_ANIMALS, Wood};
use crate::puzzle::cast::Kind;
use crate::search::Puzzle;
use crate::vocabulary::{Dial, DialSet, new_game};

impl Wood {
    pub fn dials(self) -> DialSet {
        let dial = |(kind, start): (&Kind, u16)| Dial {
            name: kind.name.clone(),
            noun: kind.noun.clone(),
            figure: kind.figure,
            range: 0..=MOST_ANIMALS.into(),
            start: start.into(),
        };
        DialSet {
            screen: "puzzle-counts",
            dials: self.animals().iter().zip(self.start()).map(dial).collect(),
            requirement: "a count for each animal",
            has_start_key: false,
            game: Box::new(move |counts| Ok(new_game(self.starting_with(counts)))),
        }
    }
}
