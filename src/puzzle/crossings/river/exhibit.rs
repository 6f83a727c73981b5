//! The river's dials and challenges on the box.

use std::rc::Rc;

use super::crossing::{CHICKEN, WOLF};
use super::{Animals, River, RiverError};
use crate::vocabulary::{
    Challenge, Dial, DialSet, Exhibit, Figure, Game, Message, Preset, Setup, new_game,
};

pub fn exhibit() -> Exhibit {
    let dial = |name: &str, noun, figure, range, start| Dial {
        name: name.into(),
        noun: Message::new(noun),
        figure,
        range,
        start,
    };
    let preset =
        |label, counts| Some(Preset { label: Message::new(label), game: game(counts).ok()? });
    Exhibit {
        name: "river".into(),
        label: Message::new("river-label"),
        setup: Setup::Dials(Rc::new(DialSet {
            screen: "river-counts",
            dials: vec![
                dial("chickens", "noun-chicken", CHICKEN, 0..=999, 3),
                dial("wolves", "noun-wolf", WOLF, 0..=999, 3),
                dial("seats", "noun-seat", Figure("boat"), 1..=9, 2),
            ],
            game: Box::new(game),
            requirement: "an animal, and no more wolves than chickens",
            has_start_key: true,
        })),
        challenges: Challenge::list([
            (40, preset("river-tricky", &[3, 3, 2])),
            (60, preset("river-hard", &[5, 5, 3])),
        ]),
        is_watchable: false,
    }
}

fn game(counts: &[u32]) -> Result<Box<dyn Game>, Message> {
    let &[chickens, wolves, seats] = counts else { return Err(Message::new("no-puzzle")) };
    River::new(Animals { chickens, wolves }, seats).map(new_game).map_err(|error| {
        Message::new(match error {
            RiverError::Outnumbered(..) => "river-outnumbered",
            RiverError::NoAnimals => "river-nobody",
            RiverError::TooMany | RiverError::Seats | RiverError::NotAmongThem => "no-puzzle",
        })
    })
}
