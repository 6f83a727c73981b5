//! Finding moves a slice at a time, so that the buttons are read in between.

use crate::search::any::AnySearch;
use crate::search::{Counters, Outcome};

/// The most moves that one search on the box may try. Four at once fit a Pi with 512 MB.
pub const SEARCH_BUDGET: u64 = 2_000_000;

/// All that a solver has found.
#[derive(Clone)]
pub struct Solution<M> {
    pub outcome: Outcome<M>,
    pub ties: Ties,
    /// Set if the outcome is not proved best: the least that any moves could cost.
    pub bound: Option<usize>,
}

/// The other endings that are as good as the one that a solution's moves lead to.
#[derive(Clone, Default)]
pub struct Ties {
    pub count: usize,
    /// The counts of the first few.
    pub first: Vec<Vec<u32>>,
    /// Whether the solver stopped counting.
    pub may_be_more: bool,
}

impl<M> Solution<M> {
    /// The same solution, with each move converted.
    pub fn map<N>(self, convert: impl FnMut(M) -> N) -> Solution<N> {
        Solution { outcome: self.outcome.map(convert), ties: self.ties, bound: self.bound }
    }
}

/// A search stops at its first ending, and so knows of no ties.
impl<M> From<Outcome<M>> for Solution<M> {
    fn from(outcome: Outcome<M>) -> Self {
        Self { outcome, ties: Ties::default(), bound: None }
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
