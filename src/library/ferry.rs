//! A ferry as a crossing, and the ferries that the box offers.

use unicode_normalization::UnicodeNormalization;

use super::listing::{Challenge, Listing, Preset, Setup};
use crate::game::new_game;
use crate::name;
use crate::puzzle::Side;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::crossing::state::MOST_KINDS;
use crate::story::cast::Kind;
use crate::story::crossing::rule_words::Danger;
use crate::story::crossing::{CrossingStory, Limit};
use crate::view::Figure;
use crate::words::{Arg, Message};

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

const DANGER: Danger =
    Danger { rule: "ferry-rule", refusal: "ferry-refusal", variables: ["eater", "food"] };

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FerryError {
    #[error("a ferry carries from 1 to {MOST_KINDS} different items")]
    Items,
    #[error("{0:?} cannot be a name: use 1 to 40 characters, and no control characters")]
    Name(String),
    #[error("{0:?} cannot eat itself: give the eater and its food different names")]
    EatsItself(String),
}

/// A puzzle of eaters with their food, further items that are in no pair, and the seats beside the
/// farmer's. Names that differ only in case, spacing or Unicode form are one item.
pub fn ferry(
    eats: &[(&str, &str)],
    others: &[&str],
    seats: u32,
) -> Result<CrossingStory, FerryError> {
    let (mut names, mut pairs) = (Vec::new(), Vec::new());
    for &(eater, food) in eats {
        let pair = [enrol(&mut names, eater)?, enrol(&mut names, food)?];
        if pair[0] == pair[1] {
            return Err(FerryError::EatsItself(eater.trim().to_owned()));
        }
        if !pairs.contains(&pair) {
            pairs.push(pair);
        }
    }
    for name in others {
        enrol(&mut names, name)?;
    }
    if names.is_empty() { Err(FerryError::Items) } else { Ok(crossing(&names, &pairs, seats)) }
}

/// The place of the item with this name, which is added if it is new.
fn enrol(names: &mut Vec<String>, name: &str) -> Result<usize, FerryError> {
    let name = name.trim();
    let key = name::key(name);
    if key.is_empty() || name.nfc().count() > 40 || name.contains(char::is_control) {
        return Err(FerryError::Name(name.chars().take(50).collect()));
    }
    let known = names.iter().position(|known| name::key(known) == key);
    let place = known.unwrap_or_else(|| {
        names.push(name.to_owned());
        names.len() - 1
    });
    if place < MOST_KINDS { Ok(place) } else { Err(FerryError::Items) }
}

fn crossing(names: &[String], pairs: &[[usize; 2]], seats: u32) -> CrossingStory {
    let item = |name: &String| Kind { is_unique: true, ..Kind::new(name) };
    let crossing = Crossing::of_a_ferry(names.len(), pairs, seats);
    let kinds = names.iter().map(item).collect();
    let mut it = CrossingStory::new(crossing, Message::new("ferry-title"), kinds);
    it.rower = Some(Figure("farmer"));
    it.danger = Some(&DANGER);

    let items = it.party(&it.counts_on(it.start, Side::Left));
    it.wording.arrival = vec![Message::new("ferry-opening").with("items", items)];
    it.wording.hardships = vec![Message::new("ferry-boat").count(seats)];
    it.wording.hardships.extend(dangers(pairs, &it.kinds));
    it.wording.limits = vec![(Limit::Seats, Message::new("ferry-rule-boat").count(seats))];
    it.wording.too_many = "ferry-rule-boat";
    it.wording.emblem = Figure("boat");
    it
}

/// A sentence for each eater, with all that it would eat. Two short ones are joined.
fn dangers(pairs: &[[usize; 2]], kinds: &[Kind]) -> Vec<Message> {
    let mut dangers = Vec::new();
    for (place, eater) in kinds.iter().enumerate() {
        let own = pairs.iter().filter(|&&[eater, _]| eater == place);
        let foods: Vec<_> = own.map(|&[_, food]| kinds[food].counted(1)).collect();
        if !foods.is_empty() {
            let danger = Message::new("ferry-danger").with("eater", eater.counted(1));
            dangers.push(danger.with("food", Arg::all_of(foods)));
        }
    }
    let sentence = |some: &[Message]| {
        Message::new("ferry-dangers").with("dangers", Arg::all_of(some.to_vec()))
    };
    dangers.chunks(if pairs.len() <= 2 { 2 } else { 1 }).map(sentence).collect()
}

pub fn listing() -> Listing {
    let presets = [
        preset("ferry-riddle", RIDDLE, 1),
        preset("ferry-lion", WITH_A_LION, 2),
        preset("ferry-farm", FARM, 2),
        preset("ferry-too-small", WITH_A_LION, 1),
    ];
    let presets = presets.into_iter().flatten().collect();
    let setup = Setup::Presets { screen: "ferries", title: Message::new("ferry-which"), presets };
    let challenges = [(20, preset("ferry-easy", RIDDLE, 1)), (50, preset("ferry-hard", FARM, 2))];
    Listing {
        challenges: Challenge::list(challenges),
        file: Some(include_str!("../../puzzles/ferry.toml").into()),
        ..Listing::new("ferry", Message::new("ferry-label"), setup)
    }
}

fn preset(label: &'static str, eats: Pairs, seats: u32) -> Option<Preset> {
    let game = new_game(ferry(eats, &[], seats).ok()?);
    Some(Preset { label: Message::new(label), game })
}
