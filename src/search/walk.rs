//! The loop that all the searches share: take a state, test it, try its moves.

use super::open_list::OpenList;
use super::puzzle::Puzzle;
use super::report::{Counters, Expansion, Outcome};
use super::tree::{Id, MOST_STATES, Node, Tree};

/// So few states take a few megabytes, and a search need not ask whether there is room for them.
const FEW_STATES: usize = 50_000;

pub(super) struct Walk<P: Puzzle> {
    pub puzzle: P,
    pub budget: u64,
    pub most_states: usize,
    pub counters: Counters,
    tree: Tree<P::State>,
    /// Room for the places of the moves that may apply in one state.
    sieve: Vec<usize>,
    /// The expansion that the last slice ended in, and its next move.
    interrupted: Option<(Id, usize)>,
}

impl<P: Puzzle> Walk<P> {
    pub fn new(puzzle: P, start: P::State) -> Self {
        Self {
            sieve: vec![0; puzzle.moves().len()],
            tree: Tree::new(&puzzle, start),
            puzzle,
            budget: P::BUDGET,
            most_states: P::STATE_BUDGET.min(MOST_STATES),
            counters: Counters { peak_frontier: 1, ..Counters::default() },
            interrupted: None,
        }
    }

    /// Tries at most `slice` moves.
    pub fn advance(
        &mut self,
        frontier: &mut impl OpenList<P>,
        slice: u64,
        mut trace: impl FnMut(Expansion<P::State>),
    ) -> Option<Outcome<P::Move>> {
        let pause = self.counters.tried.saturating_add(slice).min(self.budget);
        loop {
            if let Some((id, next)) = self.interrupted.take() {
                self.expand(frontier, id, next, pause);
                if self.interrupted.is_some() {
                    return (self.counters.tried >= self.budget).then_some(Outcome::BudgetReached);
                }
            }
            let Some(id) = frontier.take() else { return Some(Outcome::Impossible) };
            let Node { state, depth, .. } = self.tree[id];
            if self.puzzle.is_goal(state) {
                return Some(Outcome::Solved(self.tree.path(id, self.puzzle.moves())));
            }
            if frontier.cuts_off(depth) {
                continue;
            }
            if self.counters.tried >= self.budget || !self.has_room(frontier) {
                return Some(Outcome::BudgetReached);
            }
            self.counters.expanded += 1;
            trace(Expansion {
                state,
                depth,
                cost: frontier.cost(id).unwrap_or(depth),
                frontier: frontier.waiting(),
            });
            self.interrupted = Some((id, 0));
        }
    }

    /// Whether one more state may be expanded. Memory for its successors is asked for in advance,
    /// because a collection that cannot grow by itself ends the whole program.
    #[inline]
    fn has_room(&mut self, frontier: &mut impl OpenList<P>) -> bool {
        let (states, more) = (self.tree.len(), self.sieve.len());
        states < self.most_states
            && (states < FEW_STATES || self.tree.make_room(more) && frontier.make_room(more))
    }

    /// Tries a node's moves from `first` on, until `pause` moves have been tried in all.
    fn expand(&mut self, frontier: &mut impl OpenList<P>, parent: Id, first: usize, pause: u64) {
        let Node { state, depth, .. } = self.tree[parent];
        let moves = self.puzzle.moves();
        let allowed = usize::try_from(pause.saturating_sub(self.counters.tried));
        let end = first.saturating_add(allowed.unwrap_or(usize::MAX)).min(moves.len());
        let sifted = self.puzzle.sift(state, first..end, &mut self.sieve);
        for &via in &self.sieve[..sifted] {
            if let Ok(state) = self.puzzle.apply(state, moves[via]) {
                self.counters.generated += 1;
                #[expect(clippy::cast_possible_truncation, reason = "no puzzle has 2^32 moves")]
                let child = Node { state, parent, via: via as u32, depth: depth + 1 };
                frontier.offer(&self.puzzle, &mut self.tree, child);
            }
        }
        self.counters.tried += (end - first) as u64;
        self.counters.peak_frontier = self.counters.peak_frontier.max(frontier.waiting());
        self.interrupted = (end < moves.len()).then_some((parent, end));
    }
}
