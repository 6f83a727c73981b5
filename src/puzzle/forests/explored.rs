//! Solves a forest to the end, for a command, which also reports the solver's counters.

use super::bounded::{self, Bounded, MOST_ENDINGS};
use super::classic;
use super::explorer::{Explorer, Found};
use super::frontier::{self, forecast};
use super::rules::{Forest, Meal};
use super::solving::classic_answer;
use crate::search::{Outcome, Puzzle};

/// The rows that the frontier gets before anything else is tried. Where meals do not all cost one
/// animal, it gets no more.
const FIRST_ROWS: u64 = 500_000;

/// A forecast may take one row for so many of the frontier's own.
const ROWS_TO_A_FORECAST: u64 = 8;

/// All that a solver has found.
pub struct Explored {
    pub found: Found,
    pub is_bounded: bool,
    /// The forests on all levels but the last, and on all. The bounded solver adds its branches.
    pub expanded: u64,
    pub reached: u64,
    /// The forests on each level.
    pub levels: Box<dyn Iterator<Item = u64>>,
    /// A solver that gave up with some of its budget left did so for want of memory.
    pub has_budget_left: bool,
}

impl Explored {
    fn new(explorer: &dyn Explorer, found: Option<Found>, budget: u64) -> Self {
        let levels = explorer.sizes().to_vec();
        let reached = levels.iter().sum();
        Self {
            found: found.unwrap_or_else(Found::nothing),
            is_bounded: false,
            expanded: reached - levels.last().unwrap_or(&0),
            reached,
            levels: Box::new(levels.into_iter()),
            has_budget_left: explorer.work() <= budget,
        }
    }

    fn of_the_classic_forest(start: classic::Forest) -> Self {
        let solution @ classic::Solution { reached, expanded, .. } = classic::solve(start);
        Self {
            found: classic_answer(solution),
            is_bounded: false,
            expanded,
            reached,
            levels: Box::new(classic::Frontier::levels(start).map(classic::Frontier::size)),
            has_budget_left: false,
        }
    }
}

impl Forest {
    /// Runs the frontier from the start. The classic forest's needs no budget.
    pub fn explore(&self, budget: Option<u64>) -> Explored {
        if let Some(start) = self.as_classic(self.start()) {
            return Explored::of_the_classic_forest(start);
        }
        let budget = budget.unwrap_or(frontier::DEFAULT_BUDGET);
        let mut frontier = self.frontier(self.start(), budget);
        let found = frontier.work_for(u64::MAX);
        Explored::new(frontier.as_ref(), found, budget)
    }

    pub fn explore_bounded(&self, budget: Option<u64>) -> Explored {
        let budget = budget.unwrap_or(bounded::DEFAULT_BUDGET);
        let mut solver = Bounded::new(self, self.start(), budget, MOST_ENDINGS);
        let found = solver.work_for(u64::MAX);
        let (explored, (split, made)) = (Explored::new(&solver, found, budget), solver.branches());
        let (expanded, reached) = (explored.expanded + split, explored.reached + made);
        Explored { is_bounded: true, expanded, reached, ..explored }
    }

    /// The frontier's answer if it has one, and otherwise the bounded solver's. The frontier is
    /// stopped once it is forecast to need half as much again as its budget.
    pub fn explore_as_suits(&self, budget: Option<u64>) -> Explored {
        if self.is_classic {
            return self.explore(budget);
        }
        let most_rows = budget.unwrap_or(frontier::DEFAULT_BUDGET);
        let mut frontier = self.frontier(self.start(), most_rows);
        let mut found = frontier.work_for(FIRST_ROWS);
        let is_an_answer = |found: &Found| found.outcome != Outcome::BudgetReached;
        if found.as_ref().is_some_and(is_an_answer) {
            return Explored::new(frontier.as_ref(), found, most_rows);
        }
        let bounded = self.explore_bounded(budget);
        let meals = bounded.found.bound.or(bounded.found.outcome.moves().map(<[Meal]>::len));
        let mut effort = FIRST_ROWS / ROWS_TO_A_FORECAST;
        while found.is_none() && self.only_devours() {
            let needed = forecast::work(self, self.start(), meals.unwrap_or(0), effort);
            if needed > most_rows.saturating_add(most_rows / 2) {
                break;
            }
            effort = effort.saturating_mul(3);
            // A closer forecast must cost little beside what the frontier takes in any case.
            let rows = effort.saturating_mul(ROWS_TO_A_FORECAST);
            if needed < rows {
                found = frontier.work_for(rows.saturating_sub(frontier.work()));
            }
        }
        if found.as_ref().is_some_and(|it| is_an_answer(it) || !is_an_answer(&bounded.found)) {
            return Explored::new(frontier.as_ref(), found, most_rows);
        }
        bounded
    }
}
