//! Any crossing as something to tell and to play.

use super::playable::Playable;
use crate::puzzle::crossing::rule::Rule;
use crate::puzzle::crossing::state::{Load, State, padded};
use crate::puzzle::crossing::{Crossing, Refusal};
use crate::puzzle::{Side, Solution};
use crate::search::any::{self, AnySearch};
use crate::search::{Algorithm, Puzzle};
use crate::story::cast::{any_of, members};
use crate::story::crossing::examples;
use crate::story::crossing::{CrossingStory, Limit, because, rule_words, scenes, tale};
use crate::story::thought::Thought;
use crate::view::{
    Alarm, Block, Example, Figure, Member, Passage, Picture, Pieces, Scene, Tale, TaleOptions,
    Target, Travellers, Voyage, reworded, sentences,
};
use crate::words::{Arg, Message, Words};

impl CrossingStory {
    fn illustrated(&self, example: Example, words: impl IntoIterator<Item = Message>) -> Passage {
        [vec![Block::Scene(Picture::Example(example).set_in(self.scenery()))], sentences(words)]
            .concat()
    }

    fn page_of(&self, rule: &Rule) -> Passage {
        let sentence = match self.danger {
            Some(danger) => {
                rule_words::about(danger, rule, Message::new(danger.rule), &self.kinds, None)
            }
            None => rule_words::sentence(rule, &self.kinds, false),
        };
        self.illustrated(examples::of_a_rule(self, rule), [sentence])
    }

    /// The boat plies to and fro until the goal is reached.
    fn goal_scene(&self) -> Scene {
        let left = self.counts_on(self.goal, Side::Left);
        let voyage = Voyage::Shuttle { loads: Default::default(), left, boat: self.goal.boat };
        scenes::acted(self, self.start, Some(voyage), self.goal).picture.set_in(self.scenery())
    }
}

impl Playable for CrossingStory {
    type Rules = Crossing;
    type State = State;
    type Move = Load;
    type Refusal = Refusal;

    const MOVES_REPEAT: bool = false;

    fn tale(
        &self,
        from: State,
        solution: Solution<Load>,
        options: TaleOptions,
        words: &Words,
    ) -> Tale {
        tale::tell(self, from, solution, options, words.has_plot)
    }

    fn thought(&self, from: State, best: &Solution<Load>) -> Option<Thought> {
        because::thought(self, from, &best.strategy)
    }

    fn scene(&self, state: State) -> Scene {
        scenes::still(self, state)
    }

    fn move_scene(&self, before: State, load: Load) -> Scene {
        let after = self.apply(before, load).unwrap_or(before);
        let mut scene =
            scenes::acted(self, before, Some(Voyage::Trip(self.counts_in(load))), after);
        if let Picture::Crossing(banks) = &mut scene.picture {
            banks.is_loaded = true;
        }
        scene
    }

    fn rule_pages(&self, is_brief: bool) -> Vec<Passage> {
        let wording = &self.wording;
        let mut pages =
            vec![vec![Block::Scene(self.goal_scene()), Block::Words(wording.goal.clone())]];
        pages.extend(wording.intro.iter().map(|intro| sentences([intro.clone()])));
        for (limit, sentence) in &wording.limits {
            let sentence = match limit {
                Limit::Seats if is_brief => Message::new(wording.too_many).count(self.seats),
                Limit::Weight if is_brief => {
                    Message::new("play-weight").count(self.most_weight.unwrap_or(0))
                }
                Limit::Minutes if is_brief => Message::new("play-minutes"),
                Limit::Deadline => Message { key: "play-deadline", ..sentence.clone() },
                _ => sentence.clone(),
            };
            pages.push(self.illustrated(examples::of_a_limit(self, *limit), [sentence]));
        }
        pages.extend(self.rules.iter().map(|rule| self.page_of(rule)));
        pages.into_iter().map(|page| reworded(page, |it| self.setting.reword(it))).collect()
    }

    /// The last kinds are those that tell one crossing from a smaller one like it.
    fn poster(&self) -> Vec<Figure> {
        if self.kinds.len() < 3 {
            return self.wording.cast.clone();
        }
        self.kinds[self.kinds.len().saturating_sub(4)..].iter().map(|kind| kind.figure).collect()
    }

    fn pieces(&self) -> Pieces {
        Pieces::Travellers(Travellers {
            members: (0..self.kinds.len()).map(|kind| examples::member(self, kind)).collect(),
            names: self.kinds.iter().map(|kind| kind.noun.clone()).collect(),
            departure: self.setting.reword(Message::new("play-row")),
            seats: self.seats,
            most_weight: self.most_weight,
        })
    }

    fn move_with(&self, load: &[u32]) -> Option<Load> {
        Some(Load(padded(load)))
    }

    fn load_of(&self, load: Load) -> Vec<u32> {
        self.counts_in(load)
    }

    fn alarm(&self, refusal: &Refusal) -> Alarm {
        match *refusal {
            Refusal::Breaks { rule, bank, .. } => Alarm { bank, kinds: self.rules[rule].kinds() },
            _ => Alarm { bank: None, kinds: (0..self.kinds.len()).collect() },
        }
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

    fn about(&self, target: Target) -> Option<Message> {
        let Target::Ashore(kind) = target else { return None };
        let Member { minutes, weight, is_rower, .. } = examples::member(self, kind);
        let facts = [
            minutes.map(|it| Message::new("play-takes").count(it)),
            weight.map(|it| Message::new("play-weighs").count(it)),
            is_rower.then(|| self.setting.reword(Message::new("play-can-row"))),
        ];
        let who = Message::new("play-picked").with("who", any_of(&self.kinds[kind]));
        let add =
            |first, fact| Message::new("play-and-also").with("first", first).with("last", fact);
        Some(facts.into_iter().flatten().fold(who, add))
    }

    fn refusal(&self, load: Load, refusal: Refusal) -> Passage {
        let (limit, key) = match refusal {
            Refusal::Seats => (Limit::Seats, self.wording.too_many),
            Refusal::NotHere => return sentences([Message::new("crossing-not-here")]),
            Refusal::Late => (Limit::Deadline, "file-too-late"),
            Refusal::Weight => (Limit::Weight, "file-too-heavy"),
            Refusal::NobodyRows => (Limit::Rowers, self.wording.nobody_rows),
            Refusal::Breaks { rule, bank, by } => {
                let rule = &self.rules[rule];
                let Some((danger, side)) = self.danger.zip(bank) else {
                    let broken = Message::new("file-broken").with("underway", bank.is_none());
                    let words = [broken, rule_words::sentence(rule, &self.kinds, false)];
                    return self.illustrated(examples::of_a_rule(self, rule), words);
                };
                let sentence = Message::new(danger.refusal).with("bank", self.bank_name(side));
                let words = [rule_words::about(danger, rule, sentence, &self.kinds, Some(&by))];
                return self.illustrated(examples::of_a_rule(self, rule), words);
            }
        };
        let mut sentence = self.setting.reword(Message::new(key).count(self.seats));
        if key == "crossing-nobody-rows" && self.counts_in(load).iter().all(|&count| count == 0) {
            sentence = sentence.specialised("crossing-nobody-goes");
        }
        self.illustrated(examples::of_a_limit(self, limit), [sentence])
    }

    fn score(&self, cost: usize) -> Message {
        CrossingStory::score(self, cost)
    }

    fn search(
        &self,
        from: State,
        algorithm: Algorithm,
        limit: any::Limit,
    ) -> Box<dyn AnySearch<State, Load>> {
        self.fastest_search(from, algorithm, limit)
    }
}
