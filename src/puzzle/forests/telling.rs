//! A file's forest as something to tell and to play.

use super::{Counts, DEFAULT_BUDGET, Frontier, Meal, Wood};
use crate::puzzle::cast::Kind;
use crate::puzzle::forests::{self, Cast, FoodChain, with_cast};
use crate::puzzle::telling::dice::Dice;
use crate::search::{Counters, Outcome, Puzzle};
use crate::vocabulary::{
    Figure, Message, Passage, SEARCH_BUDGET, Scene, Solver, Tale, TaleOptions, Tellable,
};

/// A tale lists this many meals at most. Play lists them all.
const MOST_SPELLS_TOLD: usize = 6;

/// The box counts its budget and its slices in moves. These are the frontier's rows for each. A
/// slice gets fewer, so that it takes about as long as a search's.
const BUDGET_ROWS_A_MOVE: u64 = 16;
const SLICE_ROWS_A_MOVE: u64 = 4;

impl Wood {
    /// A search stops at its first ending, so the others come from the frontier. There are none
    /// if that reaches its budget.
    pub fn best_endings(&self) -> &[Counts] {
        if self.endings.get().is_none() {
            Frontier::new(self, self.start(), DEFAULT_BUDGET).work_for(u64::MAX);
        }
        self.endings.get().map_or(&[], Vec::as_slice)
    }
}

impl FoodChain for Wood {
    fn title(&self) -> Message {
        self.plan.cover.title.clone()
    }

    fn intro(&self) -> Option<Message> {
        self.plan.cover.intro.clone()
    }

    fn kinds(&self) -> Vec<Kind> {
        self.animals().into()
    }

    fn counts(&self, counts: Counts) -> Vec<u32> {
        counts.into_iter().take(self.animals().len()).map(u32::from).collect()
    }

    fn cast(&self, meal: Meal) -> Cast {
        self.plan.casts[usize::from(meal)]
    }

    fn spell(&self, _: Dice) -> Vec<Message> {
        let (kinds, casts) = (self.kinds(), &self.plan.casts);
        let spell = |&cast| with_cast(Message::new("forest-rule"), &kinds, cast);
        let mut spells = Vec::from_iter((!casts.is_empty()).then(|| Message::new("file-spells")));
        spells.extend(casts.iter().take(MOST_SPELLS_TOLD).map(spell));
        spells.extend((casts.len() > MOST_SPELLS_TOLD).then(|| Message::new("file-more-rules")));
        spells
    }

    fn ties(&self, ending: Counts) -> Vec<Vec<u32>> {
        let endings = self.best_endings().iter();
        endings.filter(|&&other| other != ending).map(|&tie| self.counts(tie)).collect()
    }
}

impl Tellable for Wood {
    const MOVES_REPEAT: bool = true;

    fn tale(&self, from: Counts, outcome: Outcome<Meal>, options: TaleOptions) -> Tale {
        forests::tell(self, from, outcome, options)
    }

    fn scene(&self, counts: Counts) -> Scene {
        forests::scene(self, counts)
    }

    fn move_scene(&self, counts: Counts, meal: Meal) -> Scene {
        forests::meal_scene(self, counts, meal)
    }

    fn rules(&self) -> Vec<Passage> {
        forests::rules(self)
    }

    fn emblem(&self, counts: Counts) -> Figure {
        let most = self.kinds().into_iter().zip(counts).max_by_key(|&(_, count)| count);
        most.filter(|&(_, count)| count > 0).map_or(Figure("tree"), |(kind, _)| kind.figure)
    }

    fn choice(&self, _: Counts, meal: Meal) -> Option<Message> {
        let cast = self.cast(meal);
        let is_alike = |other: &&Cast| (other.eater, other.food) == (cast.eater, cast.food);
        let is_alone = self.plan.casts.iter().filter(is_alike).count() == 1;
        let key = if is_alone { "forest-choice" } else { "forest-choice-becomes" };
        Some(with_cast(Message::new(key), &self.kinds(), cast))
    }

    fn refusal(&self, meal: Meal, missing: usize) -> Passage {
        forests::refusal(self, meal, missing)
    }

    fn score(&self, meals: usize) -> Message {
        let total: usize = self.start().into_iter().map(usize::from).sum();
        Message::new("forest-score").count(total.saturating_sub(meals))
    }

    fn solver(&self, from: Counts) -> Box<dyn Solver<Meal>> {
        Box::new(Frontier::new(self, from, SEARCH_BUDGET * BUDGET_ROWS_A_MOVE))
    }
}

impl Solver<Meal> for Frontier {
    fn advance(&mut self, moves: u64) -> Option<Outcome<Meal>> {
        self.work_for(moves.saturating_mul(SLICE_ROWS_A_MOVE))
    }

    fn counters(&self) -> Counters {
        Counters { tried: self.work() / BUDGET_ROWS_A_MOVE, ..Counters::default() }
    }
}
