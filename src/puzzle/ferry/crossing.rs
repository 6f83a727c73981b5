//! The ferry as a crossing. The near bank is the picture's left.

use super::rules::{Ferry, Items, Refusal, Shores};
use crate::puzzle::crossing::{Crossing, Kind, party};
use crate::search::Puzzle;
use crate::vocabulary::{Arg, Figure, Message, Side};

/// The items that every language has a word for: each one's name, its noun and its picture.
const KNOWN: [(&str, &str, &str); 5] = [
    ("wolf", "noun-wolf", "wolf"),
    ("goat", "noun-goat", "goat"),
    ("cabbage", "noun-cabbage", "cabbage"),
    ("lion", "noun-lion", "lion"),
    ("hen", "noun-hen", "chicken"),
];

fn kind(name: &str) -> Kind {
    let (noun, figure) = match KNOWN.into_iter().find(|&(known, ..)| known == name) {
        Some((_, noun, figure)) => (Message::new(noun), figure),
        None => (Message::named(name), "parcel"),
    };
    Kind { noun, figure: Figure(figure), is_unique: true }
}

impl Ferry {
    fn danger(&self, key: &'static str, (eater, food): (Items, Items)) -> Message {
        let noun = |item| kind(self.names(item).next().unwrap_or_default()).noun;
        Message::new(key).with("eater", noun(eater)).with("food", noun(food))
    }
}

impl Crossing for Ferry {
    fn title(&self) -> Message {
        Message::new("ferry-title")
    }

    fn emblems(&self) -> (Vec<Figure>, Figure) {
        (self.kinds().iter().take(3).map(|kind| kind.figure).collect(), Figure("boat"))
    }

    fn kinds(&self) -> Vec<Kind> {
        self.names(self.start().near).map(kind).collect()
    }

    fn has_rower(&self) -> bool {
        true
    }

    fn bank_name(&self, side: Side) -> Message {
        Message::new(if side == Side::Left { "bank-near" } else { "bank-far" })
    }

    fn counts_on(&self, shores: Shores, side: Side) -> Vec<u32> {
        self.counts(if side == Side::Left { shores.near } else { self.far(shores) })
    }

    fn boat_side(&self, shores: Shores) -> Side {
        if shores.farmer_across { Side::Right } else { Side::Left }
    }

    fn counts_in(&self, load: Items) -> Vec<u32> {
        self.counts(load)
    }

    fn opening(&self) -> Vec<Message> {
        let items = party(self, &self.counts(self.start().near));
        let mut opening = vec![
            Message::new("ferry-opening").with("items", items),
            Message::new("ferry-boat").count(self.seats()),
        ];
        if !self.pairs().is_empty() {
            let dangers = self.pairs().iter().map(|&pair| self.danger("ferry-danger", pair));
            opening.push(Message::new("ferry-dangers").with("dangers", Arg::all_of(dangers)));
        }
        opening
    }

    fn explain(&self, refusal: Refusal) -> Message {
        match refusal {
            Refusal::Seats | Refusal::NotHere => Message::new("crossing-cannot-board"),
            Refusal::Eats(eater, food) => self.danger("ferry-refusal", (eater, food)),
        }
    }

    fn seats(&self) -> u32 {
        Ferry::seats(self)
    }

    fn smallest_boat(&self) -> Option<u32> {
        Some(self.smallest_seats())
    }
}
