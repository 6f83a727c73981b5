//! Finding moves a slice at a time, so that the buttons are read in between.

use super::herds::Herds;
use crate::search::any::AnySearch;
use crate::search::{Counters, Outcome};

/// The most moves that one search on the box may try. Four at once fit a Pi with 512 MB.
pub const SEARCH_BUDGET: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Solved,
    Impossible,
    BudgetReached,
}

/// All that a solver has found.
#[derive(Clone, Debug)]
pub struct Solution<M> {
    pub(crate) status: Status,
    /// The moves that lead to the first ending. There are none unless the puzzle was solved.
    pub strategy: Vec<M>,
    /// The best endings, where a puzzle has several. A search stops at its first goal, and lists none.
    pub endings: Vec<Herds>,
    pub(crate) may_have_more_endings: bool,
    /// Set if the strategy is not proved best: the least that any could cost.
    pub(crate) bound: Option<usize>,
}

impl<M> Solution<M> {
    /// The best strategy, with every best ending.
    pub(crate) fn best(strategy: Vec<M>, endings: Vec<Herds>) -> Self {
        Self {
            status: Status::Solved,
            strategy,
            endings,
            may_have_more_endings: false,
            bound: None,
        }
    }

    pub(crate) fn impossible() -> Self {
        Self { status: Status::Impossible, ..Self::best(Vec::new(), Vec::new()) }
    }

    pub(crate) fn gave_up() -> Self {
        Self { status: Status::BudgetReached, ..Self::impossible() }
    }

    /// The strategy, if the puzzle was solved.
    pub(crate) fn moves(&self) -> Option<&[M]> {
        (self.status == Status::Solved).then_some(&self.strategy)
    }

    pub(crate) fn is_proved(&self) -> bool {
        self.status != Status::BudgetReached && self.bound.is_none()
    }

    /// The same solution, with each move converted.
    pub(crate) fn map<N>(self, convert: impl FnMut(M) -> N) -> Solution<N> {
        let Self { status, strategy, endings, may_have_more_endings, bound } = self;
        let strategy = strategy.into_iter().map(convert).collect();
        Solution { status, strategy, endings, may_have_more_endings, bound }
    }
}

impl<M> From<Outcome<M>> for Solution<M> {
    fn from(outcome: Outcome<M>) -> Self {
        match outcome {
            Outcome::Solved(moves) => Self::best(moves, Vec::new()),
            Outcome::Impossible => Self::impossible(),
            Outcome::BudgetReached => Self::gave_up(),
        }
    }
}

pub trait Solver<M> {
    /// Tries at most `moves` more moves. Returns the solution once there is one.
    fn advance(&mut self, moves: u64) -> Option<Solution<M>>;

    fn counters(&self) -> Counters;
}

impl<S, M> Solver<M> for Box<dyn AnySearch<S, M>> {
    fn advance(&mut self, moves: u64) -> Option<Solution<M>> {
        self.as_mut().advance(moves, None, None).map(Solution::from)
    }

    fn counters(&self) -> Counters {
        self.as_ref().counters()
    }
}
