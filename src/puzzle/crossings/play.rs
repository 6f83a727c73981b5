//! Any crossing as something to tell and to play.

use super::{Crossing, tale};
use crate::puzzle::cast::{groups, members};
use crate::search::Outcome;
use crate::vocabulary::{
    Arg, Banks, Block, Figure, Message, Passage, Picture, Scene, Side, Tale, TaleOptions, Tellable,
    Voyage,
};

pub fn acted<C: Crossing>(
    crossing: &C,
    before: C::State,
    voyage: Option<Voyage>,
    after: C::State,
) -> Scene {
    let kinds = crossing.kinds();
    let party = |side| Arg::all_of(members(&kinds, &crossing.counts_on(after, side)));
    let caption = Message::new(crossing.key("crossing-scene"))
        .with("left_bank", crossing.bank_name(Side::Left))
        .with("left", party(Side::Left))
        .with("right_bank", crossing.bank_name(Side::Right))
        .with("right", party(Side::Right))
        .with("boat", crossing.bank_name(crossing.boat_side(after)));
    let [left, right] =
        [Side::Left, Side::Right].map(|side| groups(&kinds, &crossing.counts_on(before, side)));
    let (boat, is_bridge) = (crossing.boat_side(before), crossing.is_bridge());
    let banks = Banks { left, right, boat, is_bridge, rower: crossing.rower(), voyage };
    Scene { picture: Picture::Crossing(banks), caption: Some(caption) }
}

impl<C: Crossing> Tellable for C {
    const MOVES_REPEAT: bool = false;

    fn tale(&self, from: C::State, outcome: Outcome<C::Move>, options: TaleOptions) -> Tale {
        tale::tell(self, from, outcome, options)
    }

    fn scene(&self, state: C::State) -> Scene {
        acted(self, state, None, state)
    }

    fn move_scene(&self, before: C::State, load: C::Move) -> Scene {
        let after = self.apply(before, load).unwrap_or(before);
        acted(self, before, Some(Voyage::Trip(self.counts_in(load))), after)
    }

    fn rules(&self) -> Vec<Passage> {
        let goal = vec![Block::Scene(self.scene(self.start())), Block::Words(self.goal_in_words())];
        [vec![goal], self.limits()].concat()
    }

    fn emblem(&self, _: C::State) -> Figure {
        self.emblems().1
    }

    fn choice(&self, state: C::State, load: C::Move) -> Option<Message> {
        let (here, load) = (self.counts_on(state, self.boat_side(state)), self.counts_in(load));
        if load.iter().zip(here).any(|(&wanted, here)| wanted > here) {
            return None;
        }
        let members = members(&self.kinds(), &load);
        let key = match (self.rower().is_some(), members.is_empty()) {
            (true, true) => "crossing-choice-alone",
            (true, false) => "crossing-choice-rowed",
            (false, _) => "crossing-choice",
        };
        Some(Message::new(key).with("load", Arg::series(members)))
    }

    fn refusal(&self, _: C::Move, refusal: C::Refusal) -> Passage {
        self.explain(refusal)
    }

    fn score(&self, cost: usize) -> Message {
        Message::new(if self.is_timed() { "minutes" } else { "crossings" }).count(cost)
    }
}
