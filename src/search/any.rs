//! A search whose puzzle's own types are hidden, so that a puzzle may be searched in a faster form.

use super::guided::Estimate;
use super::{Algorithm, Counters, Expansion, Outcome, Puzzle, Search};

/// How much a search may do.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    /// The puzzle's own budgets.
    Usual,
    /// So many moves, and as many states as there is memory for.
    Moves(u64),
    /// So many moves, and half the usual states. Four such searches fit a small machine at once.
    Small(u64),
    /// A tenth of the usual moves and half the states. A user's formula is slow, and one that is
    /// not consistent can reopen states again and again.
    ForAFormula,
}

pub(crate) type Watcher<'a, S> = &'a mut dyn FnMut(Expansion<S>);

/// A search that speaks of its states as `S`, and of its moves as `M`.
pub(crate) trait AnySearch<S, M> {
    /// Tries at most `moves` more moves, by a user's estimate if there is one. Returns the outcome
    /// once there is one.
    fn advance(
        &mut self,
        moves: u64,
        estimate: Option<Estimate<'_, S>>,
        watcher: Option<Watcher<'_, S>>,
    ) -> Option<Outcome<M>>;

    fn counters(&self) -> Counters;

    /// A search that gave up with some of its budget left did so for want of memory.
    fn has_budget_left(&self) -> bool;
}

pub(crate) fn start<P, S, M>(
    puzzle: &P,
    from: P::State,
    algorithm: Algorithm,
    limit: Limit,
) -> Box<dyn AnySearch<S, M>>
where
    P: Puzzle + Clone + 'static,
    S: From<P::State>,
    M: From<P::Move>,
{
    let mut search = Search::from_state(puzzle.clone(), from, algorithm);
    let walk = &mut search.walk;
    match limit {
        Limit::Usual => {}
        Limit::Moves(moves) => return Box::new(search.with_budget(moves)),
        Limit::Small(moves) => (walk.budget, walk.most_states) = (moves, walk.most_states / 2),
        Limit::ForAFormula => {
            (walk.budget, walk.most_states) = (P::BUDGET / 10, walk.most_states / 2);
        }
    }
    Box::new(search)
}

impl<P: Puzzle, S: From<P::State>, M: From<P::Move>> AnySearch<S, M> for Search<P> {
    fn advance(
        &mut self,
        moves: u64,
        estimate: Option<Estimate<'_, S>>,
        mut watcher: Option<Watcher<'_, S>>,
    ) -> Option<Outcome<M>> {
        let estimate = estimate.map(|estimate| move |state: P::State| estimate(state.into()));
        let estimate = estimate.as_ref().map(|estimate| estimate as Estimate<'_, P::State>);
        let trace = |Expansion { state, depth, cost, frontier }| {
            if let Some(watcher) = &mut watcher {
                watcher(Expansion { state: S::from(state), depth, cost, frontier });
            }
        };
        Some(self.advance_guided(moves, estimate, trace)?.map(M::from))
    }

    fn counters(&self) -> Counters {
        self.walk.counters
    }

    fn has_budget_left(&self) -> bool {
        self.walk.counters.tried < self.walk.budget
    }
}
