//! The forest's dials and challenges on the box.

use std::rc::Rc;

use super::{Forest, Species};
use crate::vocabulary::{
    Challenge, Dial, DialSet, Exhibit, Game, Message, Preset, Setup, new_game,
};

/// The goats, wolves and lions of the original puzzle.
pub const CLASSIC: [u32; 3] = [17, 55, 6];

pub fn exhibit() -> Exhibit {
    let dial = |(species, name): (Species, &str)| Dial {
        name: name.into(),
        noun: species.noun(),
        figure: species.figure(),
        range: 0..=9999,
        start: CLASSIC[species as usize],
    };
    let preset =
        |label, counts| Some(Preset { label: Message::new(label), game: game(counts).ok()? });
    Exhibit {
        name: "forest".into(),
        label: Message::new("forest-label"),
        setup: Setup::Dials(Rc::new(DialSet {
            screen: "counts",
            dials: Species::ALL.into_iter().zip(["goats", "wolves", "lions"]).map(dial).collect(),
            game: Box::new(game),
            requirement: "three counts",
            has_start_key: true,
        })),
        challenges: Challenge::list([
            (10, preset("forest-easy", &[2, 3, 2])),
            (30, preset("forest-tricky", &[3, 8, 5])),
            (70, preset("forest-hard", &CLASSIC)),
        ]),
        is_watchable: true,
    }
}

fn game(counts: &[u32]) -> Result<Box<dyn Game>, Message> {
    let &[goats, wolves, lions] = counts else { return Err(Message::new("no-puzzle")) };
    Forest::new(goats, wolves, lions).map(new_game).map_err(|_| Message::new("no-puzzle"))
}
