//! Finding moves a slice at a time, so that the buttons are read in between.

use crate::search::any::AnySearch;
use crate::search::{Counters, Outcome};

/// The most moves that one search on the box may try. Four at once fit a Pi with 512 MB.
pub const SEARCH_BUDGET: u64 = 2_000_000;

pub trait Solver<M> {
    /// Tries at most `moves` more moves. Returns the outcome once there is one.
    fn advance(&mut self, moves: u64) -> Option<Outcome<M>>;

    fn counters(&self) -> Counters;
}

impl<S, M> Solver<M> for Box<dyn AnySearch<S, M>> {
    fn advance(&mut self, moves: u64) -> Option<Outcome<M>> {
        self.as_mut().advance(moves, None, None)
    }

    fn counters(&self) -> Counters {
        self.as_ref().counters()
    }
}

/// An answer that took no search.
impl<M: Clone> Solver<M> for Outcome<M> {
    fn advance(&mut self, _: u64) -> Option<Outcome<M>> {
        Some(self.clone())
    }

    fn counters(&self) -> Counters {
        Counters::default()
    }
}
