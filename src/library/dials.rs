//! A forest's dials on the box.

use super::listing::{Dial, DialSet};
use crate::game::new_game;
use crate::puzzle::forest::compact::MOST_ANIMALS;
use crate::search::Puzzle;
use crate::story::cast::Kind;
use crate::story::forest::ForestStory;

impl ForestStory {
    /// They start at the forest's own counts.
    pub fn dials(self) -> DialSet {
        let dial = |(kind, start): (&Kind, u32)| Dial {
            name: kind.name.clone(),
            noun: kind.noun.clone(),
            figure: kind.figure,
            range: 0..=MOST_ANIMALS.into(),
            start,
        };
        DialSet {
            screen: "puzzle-counts",
            dials: self.kinds.iter().zip(self.start().0).map(dial).collect(),
            requirement: "a count for each animal",
            has_start_key: false,
            game: Box::new(move |counts| Ok(new_game(self.starting_with(counts)))),
        }
    }
}
