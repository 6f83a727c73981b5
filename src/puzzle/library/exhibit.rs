//! A file's puzzle on the box.

use std::rc::Rc;

use super::Invented;
use crate::puzzle::cast::Kind;
use crate::puzzle::crossings::Crossing;
use crate::puzzle::file::names::Member;
use crate::puzzle::forests::FoodChain;
use crate::puzzle::forests::{MOST_ANIMALS, Wood};
use crate::search::Puzzle;
use crate::vocabulary::{Dial, DialSet, Exhibit, Setup, new_game};

/// Nobody could choose among more with four buttons.
const MOST_LOADS: usize = 1000;

/// An error says why the box cannot offer it.
pub(super) fn of(name: &str, puzzle: Invented) -> Result<Exhibit, String> {
    let (label, setup) = match puzzle {
        Invented::Wood(wood) => (wood.title(), Setup::Dials(Rc::new(dials(wood)))),
        Invented::Journey(journey)
            if journey.lists_every_move() && journey.moves().len() <= MOST_LOADS =>
        {
            (journey.title(), Setup::Single(new_game(journey)))
        }
        Invented::Journey(_) => {
            return Err(format!(
                "there are over {MOST_LOADS} ways to fill the boat, which is too many for the box: use fewer seats"
            ));
        }
    };
    Ok(Exhibit { name: name.into(), label, setup, challenges: Vec::new(), is_watchable: false })
}

fn dials(wood: Wood) -> DialSet {
    let dial = |(animal, kind): (&Member, Kind)| Dial {
        name: animal.name.clone(),
        noun: kind.noun,
        figure: kind.figure,
        range: 0..=MOST_ANIMALS.into(),
        start: animal.count.into(),
    };
    DialSet {
        screen: "puzzle-counts",
        dials: wood.animals().iter().zip(wood.kinds()).map(dial).collect(),
        game: Box::new(move |counts| Ok(new_game(wood.starting_with(counts)))),
        requirement: "a count for each animal",
        has_start_key: false,
    }
}
