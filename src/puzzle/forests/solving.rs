//! Chooses a forest's solver: the classic forest's own, or those for any meals.

use super::classic;
use super::compact::Compact;
use super::explorer::Explorer;
use super::frontier::{self, Frontier};
use super::plain_frontier::PlainFrontier;
use super::rules::{Forest, Herds, Meal};
use crate::search::any::{self, AnySearch, Limit};
use crate::search::{Algorithm, Counters, Outcome, Puzzle, cost_of};
use crate::vocabulary::{SEARCH_BUDGET, Solution, Solver, Ties};

/// A tale lists this many ties at most, and counts any more.
const MOST_TIES_LISTED: usize = 2;

/// The box gives a solver its budget and its slices in moves, and the frontier works in rows. Its
/// budget is this many rows for each move.
const BUDGET_SCALE: u64 = 16;

/// A slice is this many rows for each move, so that it takes about as long as a search's slice.
const SLICE_SCALE: u64 = 4;

/// So many levels of the classic forest's frontier take about as long as one row of a file's.
const LEVELS_TO_A_ROW: u64 = 8;

/// All that a frontier has found.
pub struct Explored {
    pub outcome: Outcome<Meal>,
    /// Every best ending. The meals of the outcome lead to the first.
    pub endings: Vec<Herds>,
    /// The forests on all levels but the last, and on all.
    pub expanded: u64,
    pub reached: u64,
    /// The forests on each level.
    pub levels: Box<dyn Iterator<Item = u64>>,
    /// A frontier that gave up with some of its budget left did so for want of memory.
    pub has_budget_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Ends { ending: Herds, cost: usize },
    Never,
}

impl From<classic::Forest> for Herds {
    fn from(forest: classic::Forest) -> Self {
        Self::new(&forest.counts())
    }
}

impl From<classic::Meal> for Meal {
    fn from(meal: classic::Meal) -> Self {
        Self(meal as u8)
    }
}

impl Forest {
    /// The same counts in the classic forest's own type, if this is the classic forest.
    pub(super) fn as_classic(
        &self,
        Herds([goats, wolves, lions, ..]): Herds,
    ) -> Option<classic::Forest> {
        self.is_classic.then_some(classic::Forest([goats, wolves, lions]))
    }

    fn frontier(&self, from: Herds, budget: u64) -> Box<dyn Explorer> {
        if self.only_devours() {
            Box::new(Frontier::new(self, from, budget))
        } else {
            Box::new(PlainFrontier::new(self, from, budget))
        }
    }

    /// Runs the frontier from the start. The classic forest's needs no budget.
    pub fn explore(&self, budget: Option<u64>) -> Explored {
        if let Some(start) = self.as_classic(self.start()) {
            return explore_classic(start);
        }
        let budget = budget.unwrap_or(frontier::DEFAULT_BUDGET);
        let mut frontier = self.frontier(self.start(), budget);
        let found = frontier.work_for(u64::MAX);
        let (outcome, endings) = found.unwrap_or((Outcome::BudgetReached, Vec::new()));
        let (levels, has_budget_left) = (frontier.sizes().to_vec(), frontier.work() <= budget);
        let reached = levels.iter().sum();
        let expanded = reached - levels.last().unwrap_or(&0);
        let levels = Box::new(levels.into_iter());
        Explored { outcome, endings, expanded, reached, levels, has_budget_left }
    }

    /// The best that can come of some herds, if finding it takes no more than `work`. The work
    /// that it did take is subtracted.
    pub(super) fn prospect(&self, from: Herds, work: &mut u64) -> Option<Prospect> {
        if let Some(from) = self.as_classic(from) {
            let last = classic::Frontier::levels(from).last()?;
            *work = work.saturating_sub(u64::from(last.meals()) / LEVELS_TO_A_ROW);
            let corners = classic::Species::ENDINGS.map(|species| last.corner(species));
            let ending = corners.into_iter().find(|corner| corner.is_stable())?.into();
            return Some(Prospect::Ends { ending, cost: last.meals() as usize });
        }
        let mut frontier = self.frontier(from, *work);
        let found = frontier.work_for(u64::MAX);
        *work = work.saturating_sub(frontier.work());
        match found? {
            (Outcome::Solved(meals), endings) => {
                Some(Prospect::Ends { ending: *endings.first()?, cost: cost_of(self, &meals) })
            }
            (Outcome::Impossible, _) => Some(Prospect::Never),
            (Outcome::BudgetReached, _) => None,
        }
    }

    /// The best endings other than the first.
    pub fn ties_among(&self, endings: &[Herds]) -> Ties {
        let others = endings.get(1..).unwrap_or_default();
        let first = others.iter().take(MOST_TIES_LISTED).map(|&tie| self.counts(tie)).collect();
        Ties { count: others.len(), first }
    }

    pub(super) fn fastest_search(
        &self,
        from: Herds,
        algorithm: Algorithm,
        limit: Limit,
    ) -> Box<dyn AnySearch<Herds, Meal>> {
        match self.as_classic(from) {
            Some(from) => any::start(&from, from, algorithm, limit),
            None => any::start(&Compact(self.clone()), from.compact(), algorithm, limit),
        }
    }

    pub(super) fn solver_for_the_box(&self, from: Herds) -> Box<dyn Solver<Meal>> {
        if let Some(from) = self.as_classic(from) {
            let Explored { outcome, endings, .. } = explore_classic(from);
            return Box::new(Solution { outcome, ties: self.ties_among(&endings) });
        }
        Box::new(self.frontier(from, SEARCH_BUDGET * BUDGET_SCALE))
    }
}

fn explore_classic(start: classic::Forest) -> Explored {
    let classic::Solution { endings, strategy, reached, expanded } = classic::solve(start);
    Explored {
        outcome: Outcome::Solved(strategy).map(Meal::from),
        endings: endings.into_iter().map(Herds::from).collect(),
        expanded,
        reached,
        levels: Box::new(classic::Frontier::levels(start).map(classic::Frontier::size)),
        has_budget_left: false,
    }
}

impl Solver<Meal> for Box<dyn Explorer> {
    fn advance(&mut self, moves: u64) -> Option<Solution<Meal>> {
        let (outcome, endings) = self.work_for(moves.saturating_mul(SLICE_SCALE))?;
        Some(Solution { outcome, ties: self.forest().ties_among(&endings) })
    }

    fn counters(&self) -> Counters {
        Counters { tried: self.work() / BUDGET_SCALE, ..Counters::default() }
    }
}
