//! Chickens and wolves as a crossing.

use super::rules::{self, Animals, Banks, Refusal, River};
use crate::puzzle::crossing::{Crossing, Kind, party};
use crate::search::Puzzle;
use crate::vocabulary::{Figure, Message, Side};

pub const CHICKEN: Figure = Figure("chicken");
pub const WOLF: Figure = Figure("wolf");

fn pictured(side: rules::Side) -> Side {
    if side == rules::Side::Left { Side::Left } else { Side::Right }
}

impl Crossing for River {
    fn title(&self) -> Message {
        Message::new("river-title")
    }

    fn emblems(&self) -> (Vec<Figure>, Figure) {
        let last = if self.everyone().chickens > 0 { CHICKEN } else { WOLF };
        (vec![CHICKEN, Figure("boat"), WOLF], last)
    }

    fn kinds(&self) -> Vec<Kind> {
        let kind = |(noun, figure)| Kind { noun: Message::new(noun), figure, is_unique: false };
        [("noun-chicken", CHICKEN), ("noun-wolf", WOLF)].map(kind).into()
    }

    fn bank_name(&self, side: Side) -> Message {
        Message::new(if side == Side::Left { "bank-left" } else { "bank-right" })
    }

    fn counts_on(&self, banks: Banks, side: Side) -> Vec<u32> {
        let side = if side == Side::Left { rules::Side::Left } else { rules::Side::Right };
        self.counts_in(self.bank(banks, side))
    }

    fn boat_side(&self, banks: Banks) -> Side {
        pictured(banks.boat)
    }

    fn counts_in(&self, load: Animals) -> Vec<u32> {
        vec![load.chickens, load.wolves]
    }

    fn opening(&self) -> Vec<Message> {
        let about = |key, banks| {
            Message::new(key)
                .with("left", party(self, &self.counts_on(banks, Side::Left)))
                .with("right", party(self, &self.counts_on(banks, Side::Right)))
                .with("boat", self.bank_name(self.boat_side(banks)))
        };
        let (start, goal) = (self.start(), self.goal());
        let is_usual = start == Banks { left: Animals::default(), boat: rules::Side::Right }
            && goal == Banks { left: self.everyone(), boat: rules::Side::Left };
        let mut opening = if is_usual {
            vec![about("river-opening", start)]
        } else {
            vec![about("river-opening-split", start), about("river-wish", goal)]
        };
        opening
            .extend([Message::new("river-boat").count(self.seats()), Message::new("river-rule")]);
        opening
    }

    fn explain(&self, refusal: Refusal) -> Message {
        match refusal {
            Refusal::Seats | Refusal::NotHere => Message::new("crossing-cannot-board"),
            Refusal::Outnumbered(side, Animals { chickens, wolves }) => {
                Message::new("river-refusal")
                    .with("wolves", Message::new("noun-wolf").count(wolves))
                    .with("chickens", Message::new("noun-chicken").count(chickens))
                    .with("bank", self.bank_name(pictured(side)))
            }
        }
    }

    fn seats(&self) -> u32 {
        River::seats(self)
    }
}
