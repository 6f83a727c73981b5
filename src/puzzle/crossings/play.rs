//! Any crossing as something to tell and to play.

use super::rules::{Crossing, Refusal};
use super::state::{Load, State};
use super::{scenes, tale};
use crate::puzzle::cast::members;
use crate::search::any::{AnySearch, Limit};
use crate::search::{Algorithm, Puzzle};
use crate::vocabulary::{
    Arg, Block, Figure, Message, Passage, Phrasebook, Scene, Solution, Tale, TaleOptions, Tellable,
    Voyage, sentences,
};

impl Tellable for Crossing {
    const MOVES_REPEAT: bool = false;

    fn tale(
        &self,
        from: State,
        solution: Solution<Load>,
        options: TaleOptions,
        phrasebook: &dyn Phrasebook,
    ) -> Tale {
        tale::tell(self, from, &solution.outcome, options, phrasebook.has_plot())
    }

    fn scene(&self, state: State) -> Scene {
        scenes::still(self, state)
    }

    fn move_scene(&self, before: State, load: Load) -> Scene {
        let after = self.apply(before, load).unwrap_or(before);
        scenes::acted(self, before, Some(Voyage::Trip(self.counts_in(load))), after)
    }

    fn rules(&self) -> Vec<Passage> {
        let wording = &self.wording;
        let mut pages =
            vec![vec![Block::Scene(self.scene(self.start)), Block::Words(wording.goal.clone())]];
        pages.extend(wording.intro.iter().chain(&wording.limits).map(|it| sentences([it.clone()])));
        pages.extend(self.rules.iter().map(|rule| rule.page(&self.kinds)));
        pages
    }

    fn emblem(&self, _: State) -> Figure {
        self.wording.emblem
    }

    fn choice(&self, state: State, load: Load) -> Option<Message> {
        if !self.may_apply(state, load) {
            return None;
        }
        let members = members(&self.kinds, &self.counts_in(load));
        let key = match (self.rower.is_some(), members.is_empty()) {
            (true, true) => "crossing-choice-alone",
            (true, false) => "crossing-choice-rowed",
            (false, _) => "crossing-choice",
        };
        Some(Message::new(key).with("load", Arg::series(members)))
    }

    fn refusal(&self, _: Load, refusal: Refusal) -> Passage {
        let key = match refusal {
            Refusal::Seats => self.wording.too_many,
            Refusal::NotHere => "crossing-not-here",
            Refusal::Weight => "file-too-heavy",
            Refusal::NobodyRows => self.key(self.wording.nobody_rows),
            Refusal::Breaks { rule, bank, by } => {
                let rule = &self.rules[rule];
                let Some((danger, side)) = rule.danger.zip(bank) else {
                    let broken = Message::new("file-broken").with("underway", bank.is_none());
                    return sentences([broken, rule.sentence(&self.kinds, false)]);
                };
                let sentence = Message::new(danger.refusal).with("bank", self.bank_name(side));
                return rule.acted(rule.about(sentence, &self.kinds, Some(&by)), &self.kinds);
            }
        };
        sentences([Message::new(key).count(self.seats)])
    }

    fn score(&self, cost: usize) -> Message {
        Message::new(if self.is_timed() { "minutes" } else { "crossings" }).count(cost)
    }

    fn search(
        &self,
        from: State,
        algorithm: Algorithm,
        limit: Limit,
    ) -> Box<dyn AnySearch<State, Load>> {
        self.fastest_search(from, algorithm, limit)
    }
}
