//! A ferry as a crossing, and the ferries that the box offers.

use super::rules::{Ferry, Items};
use crate::puzzle::cast::Kind;
use crate::puzzle::crossings::description::{Description, Limit};
use crate::puzzle::crossings::fast::Fast;
use crate::puzzle::crossings::rule::{Ban, Danger, Rule};
use crate::puzzle::crossings::{Crossing, State};
use crate::search::Puzzle;
use crate::vocabulary::{Arg, Challenge, Exhibit, Figure, Message, Preset, Setup, Side, new_game};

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

const DANGER: Danger = Danger {
    rule: "ferry-rule",
    refusal: "ferry-refusal",
    close_call: "ferry-close-call",
    variables: ["eater", "food"],
};

pub fn crossing(ferry: Ferry) -> Crossing {
    let item = |name| Kind { is_unique: true, ..Kind::new(name) };
    let kinds = ferry.names(ferry.start().near).map(item).collect();
    let (everyone, seats) = (State::from(ferry.start()).left, ferry.seats());
    let mut it = Description::new(Message::new("ferry-title"), kinds, everyone, seats);
    let rule = |&(eater, food): &(Items, Items)| Rule {
        ban: Ban::Together(vec![eater.place(), food.place()]),
        unless: Vec::new(),
        in_boat: false,
        danger: Some(&DANGER),
    };
    it.rules = ferry.pairs().iter().map(rule).collect();
    it.rower = Some(Figure("farmer"));

    let items = it.party(&it.counts_on(it.start, Side::Left));
    it.wording.arrival = vec![Message::new("ferry-opening").with("items", items)];
    it.wording.hardships = vec![Message::new("ferry-boat").count(seats)];
    it.wording.hardships.extend(dangers(&ferry, &it.kinds));
    it.wording.limits = vec![(Limit::Seats, Message::new("ferry-rule-boat").count(seats))];
    it.wording.too_many = "ferry-rule-boat";
    it.wording.emblem = Figure("boat");
    Crossing::new(it, Some(Fast::Ferry(ferry)))
}

/// A sentence for each eater, with all that it would eat. Two short ones are joined.
fn dangers(ferry: &Ferry, kinds: &[Kind]) -> Vec<Message> {
    let mut dangers = Vec::new();
    for (place, eater) in kinds.iter().enumerate() {
        let pairs = ferry.pairs().iter().filter(|(eater, _)| eater.place() == place);
        let foods: Vec<_> = pairs.map(|(_, food)| kinds[food.place()].counted(1)).collect();
        if !foods.is_empty() {
            let danger = Message::new("ferry-danger").with("eater", eater.counted(1));
            dangers.push(danger.with("food", Arg::all_of(foods)));
        }
    }
    let sentence = |some: &[Message]| {
        Message::new("ferry-dangers").with("dangers", Arg::all_of(some.to_vec()))
    };
    dangers.chunks(if ferry.pairs().len() <= 2 { 2 } else { 1 }).map(sentence).collect()
}

pub fn exhibit() -> Exhibit {
    let presets = [
        preset("ferry-riddle", RIDDLE, 1),
        preset("ferry-lion", WITH_A_LION, 2),
        preset("ferry-farm", FARM, 2),
        preset("ferry-too-small", WITH_A_LION, 1),
    ];
    let presets = presets.into_iter().flatten().collect();
    let setup = Setup::Presets { screen: "ferries", title: Message::new("ferry-which"), presets };
    let challenges = [(20, preset("ferry-easy", RIDDLE, 1)), (50, preset("ferry-hard", FARM, 2))];
    Exhibit {
        challenges: Challenge::list(challenges),
        ..Exhibit::new("ferry", Message::new("ferry-label"), setup)
    }
}

fn preset(label: &'static str, eats: Pairs, seats: u32) -> Option<Preset> {
    let game = new_game(crossing(Ferry::new(eats, &[], seats).ok()?));
    Some(Preset { label: Message::new(label), game })
}
