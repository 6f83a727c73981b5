//! BFS, DFS, IDDFS, A*, uniform cost and greedy search over any [`Puzzle`], with counters, a budget, and a pause at any move.
//!
//! ```
//! use talebox::puzzle::river::{Animals, River};
//! use talebox::search::{Algorithm, Search};
//!
//! let river = River::new(Animals { chickens: 3, wolves: 3 }, 2)?;
//! let mut search = Search::new(river, Algorithm::Bfs);
//! assert_eq!(search.finish().moves().map(<[_]>::len), Some(11));
//! assert_eq!(search.counters().expanded, 14);
//! # Ok::<(), talebox::puzzle::river::RiverError>(())
//! ```

mod algorithm;
pub(crate) mod any;
mod best_first;
mod bfs;
mod dfs;
mod guided;
mod iddfs;
mod open_list;
mod puzzle;
mod report;
#[cfg(test)]
pub(crate) mod tests;
mod tree;
mod walk;

pub use algorithm::Algorithm;
pub(crate) use guided::{Estimate, rounded};
pub use puzzle::Puzzle;
pub use report::{Counters, Expansion, Outcome};
use tree::MOST_STATES;
use walk::Walk;

enum Waiting {
    Bfs(bfs::Bfs),
    Dfs(dfs::Dfs),
    Iddfs(iddfs::Iddfs),
    BestFirst(best_first::BestFirst),
}

/// One search of one puzzle. Dropping it cancels it.
pub struct Search<P: Puzzle> {
    walk: Walk<P>,
    waiting: Waiting,
    outcome: Option<Outcome<P::Move>>,
}

impl<P: Puzzle> Search<P> {
    /// A search from the puzzle's start, with the puzzle's default budget.
    pub fn new(puzzle: P, algorithm: Algorithm) -> Self {
        let start = puzzle.start();
        Self::from_state(puzzle, start, algorithm)
    }

    /// A search from a state that the puzzle's moves have led to.
    pub fn from_state(puzzle: P, state: P::State, algorithm: Algorithm) -> Self {
        let waiting = match algorithm {
            Algorithm::Bfs => Waiting::Bfs(bfs::Bfs::new()),
            Algorithm::Dfs => Waiting::Dfs(dfs::Dfs::new()),
            Algorithm::Iddfs => Waiting::Iddfs(iddfs::Iddfs::new()),
            Algorithm::AStar | Algorithm::Ucs | Algorithm::Greedy => {
                Waiting::BestFirst(best_first::BestFirst::new(algorithm))
            }
        };
        let outcome = (!puzzle.lists_every_move()).then_some(Outcome::BudgetReached);
        Self { walk: Walk::new(puzzle, state), waiting, outcome }
    }

    /// Sets the most moves to try, and lifts the default limit on states to 25,000,000.
    #[must_use]
    pub fn with_budget(mut self, moves: u64) -> Self {
        self.walk.budget = moves;
        self.walk.most_states = MOST_STATES;
        self
    }

    /// Tries at most `moves` more moves. Returns the outcome once there is one.
    pub fn advance(&mut self, moves: u64) -> Option<Outcome<P::Move>> {
        self.advance_traced(moves, |_| {})
    }

    /// Like [`advance`](Self::advance), and reports each expansion.
    pub fn advance_traced(
        &mut self,
        moves: u64,
        trace: impl FnMut(Expansion<P::State>),
    ) -> Option<Outcome<P::Move>> {
        self.advance_guided(moves, None, trace)
    }

    /// The same, with a user's estimate in place of the puzzle's if there is one.
    fn advance_guided(
        &mut self,
        moves: u64,
        estimate: Option<Estimate<'_, P::State>>,
        trace: impl FnMut(Expansion<P::State>),
    ) -> Option<Outcome<P::Move>> {
        if self.outcome.is_none() {
            self.outcome = match (&mut self.waiting, estimate) {
                (Waiting::Bfs(frontier), _) => self.walk.advance(frontier, moves, trace),
                (Waiting::Dfs(frontier), _) => self.walk.advance(frontier, moves, trace),
                (Waiting::Iddfs(frontier), _) => self.walk.advance(frontier, moves, trace),
                (Waiting::BestFirst(frontier), None) => self.walk.advance(frontier, moves, trace),
                (Waiting::BestFirst(list), Some(estimate)) => {
                    self.walk.advance(&mut guided::Guided { list, estimate }, moves, trace)
                }
            };
        }
        self.outcome.clone()
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> Outcome<P::Move> {
        self.advance(u64::MAX).unwrap_or(Outcome::BudgetReached)
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.walk.counters
    }
}
