//! Chooses a forest's solver, by one rule for the box and for the command.

use super::bounded::{self, Bounded, MOST_ENDINGS};
use super::classic;
use super::compact::Compact;
use super::frontier::{self, Frontier};
use super::meal::Meal;
use super::plain_frontier::PlainFrontier;
use super::rulebook::Forest;
use super::solver::{Effort, ForestSolver};
use crate::puzzle::herds::Herds;
use crate::puzzle::solution::{SEARCH_BUDGET, Solution, Solver};
use crate::search::any::{self, AnySearch, Limit};
use crate::search::{Algorithm, Counters, Puzzle};

/// A frontier that takes no more rows than this finishes at once. On the box it gets no more.
const FIRST_ROWS: u64 = 150_000;

/// The box gives a solver its budget and its slices in moves, and the frontier works in rows. Its
/// budget is this many rows for each move.
const BUDGET_SCALE: u64 = 16;

/// A slice is this many rows for each move, so that it takes about as long as a search's slice.
const SLICE_SCALE: u64 = 4;

/// The frontier where it finishes at once, then the bounded solver, and the frontier with the rest
/// of its budget only if that has no proof.
pub struct Choice {
    forest: Forest,
    from: Herds,
    bounded_budget: u64,
    frontier: Box<dyn ForestSolver>,
    /// Its answer is the one to give, for as long as it is there.
    bounded: Option<Bounded>,
    /// What it has found without a proof.
    unproved: Option<Solution<Meal>>,
}

impl Choice {
    fn new(forest: &Forest, from: Herds, frontier_budget: u64, bounded_budget: u64) -> Self {
        let frontier = forest.frontier(from, Some(frontier_budget));
        Self {
            forest: forest.clone(),
            from,
            bounded_budget,
            frontier,
            bounded: None,
            unproved: None,
        }
    }

    fn chosen(&self) -> &dyn ForestSolver {
        self.bounded.as_ref().map_or(self.frontier.as_ref(), |bounded| bounded)
    }
}

impl ForestSolver for Choice {
    fn work_for(&mut self, work: u64) -> Option<Solution<Meal>> {
        if self.bounded.is_none()
            && let Some(solution) = self.frontier.work_for(FIRST_ROWS).filter(Solution::is_proved)
        {
            return Some(solution);
        }
        if self.unproved.is_none() {
            let start = || Bounded::new(&self.forest, self.from, self.bounded_budget, MOST_ENDINGS);
            let solution = self.bounded.get_or_insert_with(start).work_for(work)?;
            if solution.is_proved() {
                return Some(solution);
            }
            self.unproved = Some(solution);
        }
        let last_resort = self.frontier.work_for(work)?;
        match self.unproved.take() {
            Some(unproved) if !last_resort.is_proved() && unproved.moves().is_some() => {
                Some(unproved)
            }
            _ => {
                self.bounded = None;
                Some(last_resort)
            }
        }
    }

    fn work(&self) -> u64 {
        self.chosen().work()
    }

    fn effort(&self) -> Effort {
        self.chosen().effort()
    }

    fn levels(&self) -> Vec<u64> {
        self.chosen().levels()
    }
}

impl Solver<Meal> for Choice {
    fn advance(&mut self, moves: u64) -> Option<Solution<Meal>> {
        self.work_for(moves.saturating_mul(SLICE_SCALE))
    }

    fn counters(&self) -> Counters {
        Counters { tried: self.work() / BUDGET_SCALE, ..Counters::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Ends { ending: Herds, cost: usize },
    Never,
}

/// With no budget, each solver has its own default.
impl Forest {
    pub(crate) fn usual_solver(&self, budget: Option<u64>) -> Choice {
        let frontier_budget = budget.unwrap_or(frontier::DEFAULT_BUDGET);
        Choice::new(self, self.start(), frontier_budget, budget.unwrap_or(bounded::DEFAULT_BUDGET))
    }

    pub(crate) fn solver_for_the_box(&self, from: Herds) -> Choice {
        Choice::new(self, from, FIRST_ROWS, SEARCH_BUDGET * BUDGET_SCALE)
    }

    pub(crate) fn bounded_solver(&self, budget: Option<u64>) -> Bounded {
        Bounded::new(self, self.start(), budget.unwrap_or(bounded::DEFAULT_BUDGET), MOST_ENDINGS)
    }

    /// The fastest frontier that these meals allow.
    pub(crate) fn frontier(&self, from: Herds, budget: Option<u64>) -> Box<dyn ForestSolver> {
        let budget = budget.unwrap_or(frontier::DEFAULT_BUDGET);
        match self.as_classic(from) {
            Some(from) => Box::new(classic::Frontier::new(from)),
            None if self.only_devours() => Box::new(Frontier::new(self, from, budget)),
            None => Box::new(PlainFrontier::new(self, from, budget)),
        }
    }

    pub(crate) fn fastest_search(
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

    /// The best that can come of some herds, if finding it takes no more than `work`. The work
    /// that it did take is subtracted.
    pub(crate) fn prospect(&self, from: Herds, work: &mut u64) -> Option<Prospect> {
        if let Some(from) = self.as_classic(from) {
            let last = classic::Frontier::new(from).last_level();
            *work = work.saturating_sub(last.work());
            return Some(Prospect::Ends {
                ending: *last.endings().first()?,
                cost: last.meals() as usize,
            });
        }
        let mut solver = Bounded::new(self, from, *work, 1);
        let solution = solver.finish();
        *work = work.saturating_sub(solver.work());
        if !solution.is_proved() {
            return None;
        }
        let cost = self.cost_of(&solution.strategy);
        Some(
            solution
                .endings
                .first()
                .map_or(Prospect::Never, |&ending| Prospect::Ends { ending, cost }),
        )
    }
}

/// Finds the meals that leave the most animals. Tied endings are in the order lions, goats, wolves.
#[must_use]
#[expect(clippy::needless_pass_by_value, reason = "callers hand it a new forest")]
pub fn solve(forest: Forest) -> Solution<Meal> {
    forest.usual_solver(None).finish()
}
