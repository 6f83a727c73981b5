//! Chooses a forest's solver: the classic forest's own, a frontier, or the bounded solver.

use super::bounded::{Bounded, MOST_ENDINGS};
use super::classic;
use super::compact::Compact;
use super::explorer::{Explorer, Found};
use super::frontier::Frontier;
use super::plain_frontier::PlainFrontier;
use super::rules::{Forest, Herds, Meal};
use crate::search::any::{self, AnySearch, Limit};
use crate::search::{Algorithm, Counters, Outcome, Puzzle};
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

/// On the box, a forest that takes the frontier more rows than this goes to the bounded solver.
const MOST_ROWS_ON_THE_BOX: u64 = 150_000;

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

    pub(super) fn frontier(&self, from: Herds, budget: u64) -> Box<dyn Explorer> {
        if self.only_devours() {
            Box::new(Frontier::new(self, from, budget))
        } else {
            Box::new(PlainFrontier::new(self, from, budget))
        }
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
        let mut solver = Bounded::new(self, from, *work, 1);
        let found = solver.work_for(u64::MAX);
        *work = work.saturating_sub(solver.work());
        let Found { outcome, endings, .. } = found.filter(|found| found.bound.is_none())?;
        match outcome {
            Outcome::Solved(meals) => {
                Some(Prospect::Ends { ending: *endings.first()?, cost: self.cost_of(&meals) })
            }
            Outcome::Impossible => Some(Prospect::Never),
            Outcome::BudgetReached => None,
        }
    }

    /// The best endings other than the first.
    pub fn ties_among(&self, endings: &[Herds], may_be_more: bool) -> Ties {
        let others = endings.get(1..).unwrap_or_default();
        let first = others.iter().take(MOST_TIES_LISTED).map(|&tie| self.counts(tie)).collect();
        Ties { count: others.len(), first, may_be_more }
    }

    fn solution(&self, found: Found) -> Solution<Meal> {
        let ties = self.ties_among(&found.endings, found.may_have_more_endings);
        Solution { outcome: found.outcome, ties, bound: found.bound }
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
        let found = match self.as_classic(from) {
            Some(from) => Some(classic_answer(classic::solve(from))),
            None => self.frontier(from, MOST_ROWS_ON_THE_BOX).work_for(u64::MAX),
        };
        match found.filter(|found| found.outcome != Outcome::BudgetReached) {
            Some(found) => Box::new(self.solution(found)),
            None => Box::new(Bounded::new(self, from, SEARCH_BUDGET * BUDGET_SCALE, MOST_ENDINGS)),
        }
    }
}

pub fn classic_answer(solution: classic::Solution) -> Found {
    let endings = solution.endings.into_iter().map(Herds::from).collect();
    Found::proved(Outcome::Solved(solution.strategy).map(Meal::from), endings)
}

impl Solver<Meal> for Bounded {
    fn advance(&mut self, moves: u64) -> Option<Solution<Meal>> {
        let found = self.work_for(moves.saturating_mul(SLICE_SCALE))?;
        Some(self.forest().solution(found))
    }

    fn counters(&self) -> Counters {
        Counters { tried: self.work() / BUDGET_SCALE, ..Counters::default() }
    }
}
