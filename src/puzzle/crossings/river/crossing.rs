//! Chickens and wolves as a crossing.

use super::rules::{self, Animals, Banks, Refusal, River};
use crate::puzzle::MOST_SEATS;
use crate::puzzle::cast::Kind;
use crate::puzzle::crossings::{Crossing, party};
use crate::puzzle::telling::dice::Dice;
use crate::puzzle::telling::narration::meal_scene;
use crate::search::{Algorithm, Outcome, Puzzle, Search};
use crate::vocabulary::{Block, Figure, Message, Passage, SEARCH_BUDGET, Side, sentences};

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
        vec![Kind::animals("noun-chicken", CHICKEN), Kind::animals("noun-wolf", WOLF)]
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

    fn opening(&self, dice: Dice) -> Vec<Message> {
        let mut opening = vec![dice.draw_anew("crossing-once")];
        if self.is_usual() {
            opening.push(self.about(dice.draw("river-opening"), self.start()));
        } else {
            opening.push(self.about(Message::new("river-opening-split"), self.start()));
            opening.push(self.about(Message::new("river-wish"), self.goal()));
        }
        opening.push(dice.draw("river-boat").count(self.seats()));
        if self.everyone().chickens > 0 && self.everyone().wolves > 0 {
            opening.push(dice.draw("river-danger"));
        }
        opening
    }

    fn goal_in_words(&self) -> Message {
        if self.is_usual() {
            Message::new("crossing-goal")
        } else {
            self.about(Message::new("river-wish"), self.goal())
        }
    }

    fn limits(&self) -> Vec<Passage> {
        vec![
            sentences([Message::new("river-rule-boat").count(self.seats())]),
            vec![meal_scene(WOLF, CHICKEN, WOLF), Block::Words(Message::new("river-rule"))],
        ]
    }

    fn explain(&self, refusal: Refusal) -> Passage {
        match refusal {
            Refusal::Seats => sentences([Message::new("river-rule-boat").count(self.seats())]),
            Refusal::NotHere => sentences([Message::new("crossing-not-here")]),
            Refusal::Outnumbered(side, animals) => {
                let words = self.about_bank(Message::new("river-refusal"), side, animals);
                vec![meal_scene(WOLF, CHICKEN, WOLF), Block::Words(words)]
            }
        }
    }

    /// A bank has just as many wolves as chickens.
    fn close_call(&self, banks: Banks, dice: Dice) -> Option<Message> {
        let both = [banks.boat, banks.boat.opposite()].map(|side| (side, self.bank(banks, side)));
        let (side, animals) =
            both.into_iter().find(|(_, bank)| bank.chickens > 0 && bank.wolves == bank.chickens)?;
        Some(self.about_bank(dice.draw("river-close-call"), side, animals))
    }

    fn seats(&self) -> u32 {
        River::seats(self)
    }

    fn smallest_boat(&self) -> Option<u32> {
        for seats in self.seats() + 1..=MOST_SEATS {
            let larger = River::between(self.everyone(), self.start(), self.goal(), seats).ok()?;
            match Search::new(larger, Algorithm::Dfs).with_budget(SEARCH_BUDGET).finish() {
                Outcome::Solved(_) => return Some(seats),
                Outcome::Impossible => {}
                Outcome::BudgetReached => return None,
            }
        }
        None
    }
}

impl River {
    /// Whether everyone starts on the right, and must reach the left.
    fn is_usual(&self) -> bool {
        self.start() == Banks { left: Animals::default(), boat: rules::Side::Right }
            && self.goal() == Banks { left: self.everyone(), boat: rules::Side::Left }
    }

    fn about(&self, message: Message, banks: Banks) -> Message {
        message
            .with("left", party(self, &self.counts_on(banks, Side::Left)))
            .with("right", party(self, &self.counts_on(banks, Side::Right)))
            .with("boat", self.bank_name(self.boat_side(banks)))
            .count(self.everyone().total())
    }

    fn about_bank(&self, message: Message, side: rules::Side, animals: Animals) -> Message {
        message
            .with("wolves", Message::new("noun-wolf").count(animals.wolves))
            .with("chickens", Message::new("noun-chicken").count(animals.chickens))
            .with("bank", self.bank_name(pictured(side)))
    }
}
