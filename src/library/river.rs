//! Chickens and wolves as a crossing, with its dials and challenges on the box.

use std::rc::Rc;

use super::listing::{Challenge, Dial, DialSet, Listing, Setup};
use crate::game::{Game, new_game};
use crate::puzzle::Side;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::crossing::state::{Counts, State};
use crate::puzzle::river::{Animals, River, RiverError};
use crate::story::cast::Kind;
use crate::story::crossing::rule_words::Danger;
use crate::story::crossing::{CrossingStory, Limit};
use crate::view::Figure;
use crate::words::Message;

const CHICKEN: Figure = Figure("chicken");
const WOLF: Figure = Figure("wolf");
const BOAT: Figure = Figure("boat");

const DANGER: Danger =
    Danger { rule: "river-rule", refusal: "river-refusal", variables: ["wolves", "chickens"] };

pub fn crossing(river: River) -> CrossingStory {
    let (animals, seats) = (river.everyone(), river.seats());
    let kinds = ["chicken", "wolf"].map(Kind::new).into();
    let mut it =
        CrossingStory::new(Crossing::of_a_river(river), Message::new("river-title"), kinds);
    it.danger = Some(&DANGER);
    it.wording.banks = ["bank-left", "bank-right"];
    it.wording.cast = vec![CHICKEN, BOAT, WOLF];
    it.wording.emblem = if animals.chickens > 0 { CHICKEN } else { WOLF };
    it.wording.limits = vec![(Limit::Seats, Message::new("river-rule-boat").count(seats))];
    (it.wording.too_many, it.wording.nobody_rows) = ("river-rule-boat", "river-rule-boat");

    let about = |key, state: State| {
        Message::new(key)
            .with("left", it.party(&it.counts_on(state, Side::Left)))
            .with("right", it.party(&it.counts_on(state, Side::Right)))
            .with("boat", it.bank_name(state.boat))
            .count(animals.total())
    };
    let is_from_right_to_left = it.start == State::new(Counts::default(), Side::Right)
        && it.goal == State::new(it.everyone, Side::Left);
    let mut arrival = vec![about("river-opening", it.start)];
    if !is_from_right_to_left {
        arrival = vec![about("river-opening-split", it.start), about("river-wish", it.goal)];
        it.wording.goal = arrival[1].clone();
    }
    it.wording.arrival = arrival;
    it.wording.hardships = vec![Message::new("river-boat").count(seats)];
    if animals.chickens > 0 && animals.wolves > 0 {
        it.wording.hardships.push(Message::new("river-danger"));
    }
    it
}

pub fn listing() -> Listing {
    let dial = |name: &str, noun, figure, range, start| Dial {
        name: name.into(),
        noun: Message::new(noun),
        figure,
        range,
        start,
    };
    let dials = DialSet {
        screen: "river-counts",
        dials: vec![
            dial("chickens", "noun-chicken", CHICKEN, 0..=999, 3),
            dial("wolves", "noun-wolf", WOLF, 0..=999, 3),
            dial("seats", "noun-seat", BOAT, 1..=9, 2),
        ],
        game: Box::new(game),
        requirement: "an animal, and no more wolves than chickens",
        has_start_key: true,
    };
    let challenges = Challenge::list([
        (40, dials.preset("river-tricky", &[3, 3, 2])),
        (60, dials.preset("river-hard", &[5, 5, 3])),
    ]);
    let setup = Setup::Dials(Rc::new(dials));
    Listing { challenges, ..Listing::new("river", Message::new("river-label"), setup) }
}

fn game(counts: &[u32]) -> Result<Box<dyn Game>, Message> {
    let &[chickens, wolves, seats] = counts else { return Err(Message::new("no-puzzle")) };
    match River::new(Animals { chickens, wolves }, seats) {
        Ok(river) => Ok(new_game(crossing(river))),
        Err(RiverError::Outnumbered(..)) => Err(Message::new("river-outnumbered")),
        Err(RiverError::NoAnimals) => Err(Message::new("river-nobody")),
        Err(_) => Err(Message::new("no-puzzle")),
    }
}
