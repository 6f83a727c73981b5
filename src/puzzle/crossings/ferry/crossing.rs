//! The ferry as a crossing. The near bank is the picture's left.

use super::rules::{Ferry, Items, Refusal, Shores};
use crate::puzzle::cast::{self, Kind};
use crate::puzzle::crossings::{Crossing, party};
use crate::puzzle::telling::dice::Dice;
use crate::puzzle::telling::narration::meal_scene;
use crate::search::Puzzle;
use crate::vocabulary::{Arg, Block, Figure, Message, Passage, Side, sentences};

fn kind(name: &str) -> Kind {
    let (noun, figure) = match cast::known(name) {
        Some(known) => (Message::new(known.noun), known.figure),
        None => (Message::named(name, None), Figure("parcel")),
    };
    Kind { noun, figure, is_unique: true, is_alive: cast::is_alive(figure) }
}

impl Ferry {
    fn kind_of(&self, item: Items) -> Kind {
        kind(self.names(item).next().unwrap_or_default())
    }

    fn about(&self, message: Message, (eater, food): (Items, Items)) -> Message {
        message.with("eater", self.kind_of(eater).noun).with("food", self.kind_of(food).noun)
    }

    fn shown_eating(&self, key: &'static str, pair: (Items, Items)) -> Passage {
        let (eater, food) = (self.kind_of(pair.0).figure, self.kind_of(pair.1).figure);
        vec![meal_scene(eater, food, eater), Block::Words(self.about(Message::new(key), pair))]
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

    fn rower(&self) -> Option<Figure> {
        Some(Figure("farmer"))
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

    fn opening(&self, dice: Dice) -> Vec<Message> {
        let items = party(self, &self.counts(self.start().near));
        let mut opening = vec![
            dice.draw_anew("crossing-once"),
            dice.draw("ferry-opening").with("items", items),
            dice.draw("ferry-boat").count(self.seats()),
        ];
        if !self.pairs().is_empty() {
            let dangers =
                self.pairs().iter().map(|&pair| self.about(Message::new("ferry-danger"), pair));
            opening.push(dice.draw("ferry-dangers").with("dangers", Arg::all_of(dangers)));
        }
        opening
    }

    fn goal_in_words(&self) -> Message {
        Message::new("crossing-goal")
    }

    fn limits(&self) -> Vec<Passage> {
        let mut pages = vec![sentences([Message::new("ferry-rule-boat").count(self.seats())])];
        pages.extend(self.pairs().iter().map(|&pair| self.shown_eating("ferry-rule", pair)));
        pages
    }

    fn explain(&self, refusal: Refusal) -> Passage {
        match refusal {
            Refusal::Seats => sentences([Message::new("ferry-rule-boat").count(self.seats())]),
            Refusal::NotHere => sentences([Message::new("crossing-not-here")]),
            Refusal::Eats(eater, food) => self.shown_eating("ferry-refusal", (eater, food)),
        }
    }

    /// An eater and its food are on one bank, with only the farmer between them.
    fn close_call(&self, shores: Shores, dice: Dice) -> Option<Message> {
        let pair = self.danger_among(self.here(shores))?;
        Some(self.about(dice.draw("ferry-close-call"), pair))
    }

    fn seats(&self) -> u32 {
        Ferry::seats(self)
    }

    fn smallest_boat(&self) -> Option<u32> {
        Some(self.smallest_seats())
    }
}
