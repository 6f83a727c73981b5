//! The ferries that the box offers.

use super::Ferry;
use crate::vocabulary::{Challenge, Exhibit, Message, Preset, Setup, new_game};

type Pairs = &'static [(&'static str, &'static str)];

pub const RIDDLE: Pairs = &[("wolf", "goat"), ("goat", "cabbage")];
const WITH_A_LION: Pairs = &[("wolf", "goat"), ("lion", "goat"), ("goat", "cabbage")];
const FARM: Pairs = &[
    ("wolf", "goat"),
    ("wolf", "hen"),
    ("lion", "goat"),
    ("lion", "hen"),
    ("goat", "cabbage"),
    ("hen", "cabbage"),
];

pub fn exhibit() -> Exhibit {
    let presets = [
        preset("ferry-riddle", RIDDLE, 1),
        preset("ferry-lion", WITH_A_LION, 2),
        preset("ferry-farm", FARM, 2),
        preset("ferry-too-small", WITH_A_LION, 1),
    ];
    let challenges = [(20, preset("ferry-easy", RIDDLE, 1)), (50, preset("ferry-hard", FARM, 2))];
    Exhibit {
        name: "ferry".into(),
        label: Message::new("ferry-label"),
        setup: Setup::Presets {
            screen: "ferries",
            title: Message::new("ferry-which"),
            presets: presets.into_iter().flatten().collect(),
        },
        challenges: Challenge::list(challenges),
        is_watchable: false,
    }
}

fn preset(label: &'static str, eats: Pairs, seats: u32) -> Option<Preset> {
    Some(Preset { label: Message::new(label), game: new_game(Ferry::new(eats, &[], seats).ok()?) })
}
