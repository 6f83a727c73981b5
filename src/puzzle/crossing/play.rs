//! Any crossing as something to tell and to play.

use super::cast::{groups, members};
use super::{Crossing, tale};
use crate::search::Outcome;
use crate::vocabulary::{Arg, Banks, Message, Picture, Scene, Side, Tale, TaleOptions, Tellable};

impl<C: Crossing> Tellable for C {
    const MOVES_REPEAT: bool = false;

    fn tale(&self, from: C::State, outcome: Outcome<C::Move>, options: TaleOptions) -> Tale {
        tale::tell(self, from, outcome, options)
    }

    fn scene(&self, state: C::State) -> Scene {
        let (kinds, boat) = (self.kinds(), self.boat_side(state));
        let [left, right] = [Side::Left, Side::Right].map(|side| self.counts_on(state, side));
        let caption = Message::new("crossing-scene")
            .with("left_bank", self.bank_name(Side::Left))
            .with("left", Arg::all_of(members(&kinds, &left)))
            .with("right_bank", self.bank_name(Side::Right))
            .with("right", Arg::all_of(members(&kinds, &right)))
            .with("boat", self.bank_name(boat));
        let (left, right) = (groups(&kinds, &left), groups(&kinds, &right));
        let banks = Banks { left, right, boat, has_rower: self.has_rower() };
        Scene { picture: Picture::Crossing(banks), caption: Some(caption) }
    }

    fn choice(&self, state: C::State, load: C::Move) -> Option<Message> {
        let (here, load) = (self.counts_on(state, self.boat_side(state)), self.counts_in(load));
        if load.iter().zip(here).any(|(&wanted, here)| wanted > here) {
            return None;
        }
        let members = members(&self.kinds(), &load);
        let key = match (self.has_rower(), members.is_empty()) {
            (true, true) => "crossing-choice-alone",
            (true, false) => "crossing-choice-rowed",
            (false, _) => "crossing-choice",
        };
        Some(Message::new(key).with("load", Arg::series(members)))
    }

    fn refusal(&self, refusal: C::Refusal) -> Message {
        self.explain(refusal)
    }

    fn score(&self, moves: usize) -> Message {
        Message::new("crossings").count(moves)
    }
}
