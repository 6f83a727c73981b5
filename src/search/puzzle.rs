//! What a search needs to know about a puzzle.

use std::hash::Hash;
use std::ops::Range;

/// The rules of a puzzle.
///
/// The searches, the play screen and the tests all move through [`apply`](Puzzle::apply), so each
/// rule is written once.
pub trait Puzzle {
    /// Where everything stands between two moves.
    type State: Copy + Eq + Hash;
    /// Something that can be tried in a state.
    type Move: Copy + Eq;
    /// Why a move is not allowed.
    type Refusal;

    /// The most moves that a search tries by default. Any move may find a new state, so this is
    /// what keeps a search under 256 MB.
    const BUDGET: u64 = 3_500_000;

    /// The most states that a search with the default budget keeps. A puzzle that raises
    /// [`BUDGET`](Puzzle::BUDGET) lowers this to stay under 256 MB.
    const STATE_BUDGET: usize = usize::MAX;

    /// The state before the first move.
    fn start(&self) -> Self::State;

    /// Every move, allowed or not, in the order in which to try them.
    fn moves(&self) -> &[Self::Move];

    /// The state after a move.
    ///
    /// # Errors
    ///
    /// The rule that forbids the move in this state.
    fn apply(&self, state: Self::State, step: Self::Move) -> Result<Self::State, Self::Refusal>;

    /// A quick test that speeds up a puzzle with hundreds of moves. It may be false only where
    /// [`apply`](Puzzle::apply) would refuse.
    fn may_apply(&self, _state: Self::State, _step: Self::Move) -> bool {
        true
    }

    /// Filters some of the [`moves`](Puzzle::moves) with [`may_apply`](Puzzle::may_apply).
    ///
    /// `places` are the indices of the moves to test. The index of each move that passes is written
    /// to the front of `sifted`, in order, and the result is how many passed. `sifted` has room for
    /// every move. A puzzle overrides this method if it can test many moves at once.
    fn sift(&self, state: Self::State, places: Range<usize>, sifted: &mut [usize]) -> usize {
        // Every index is written, and only those that pass are counted. An `if` would be slower,
        // because the processor cannot predict it.
        let mut count = 0;
        for (place, &step) in places.clone().zip(&self.moves()[places]) {
            sifted[count] = place;
            count += usize::from(self.may_apply(state, step));
        }
        count
    }

    /// Whether the puzzle is solved in this state.
    fn is_goal(&self, state: Self::State) -> bool;

    /// The heuristic for A*: never more than the cost that is still to pay.
    fn estimate(&self, state: Self::State) -> u32;

    /// What a move costs.
    fn cost(&self, _step: Self::Move) -> u32 {
        1
    }

    /// The state after some moves. Any that is not allowed is left out.
    fn after(&self, from: Self::State, moves: &[Self::Move]) -> Self::State {
        moves.iter().fold(from, |state, &step| self.apply(state, step).unwrap_or(state))
    }

    /// What some moves cost together.
    fn cost_of(&self, moves: &[Self::Move]) -> usize {
        moves.iter().map(|&step| self.cost(step) as usize).sum()
    }

    /// Whether some moves cost more than others.
    fn has_costs(&self) -> bool {
        self.moves().windows(2).any(|pair| self.cost(pair[0]) != self.cost(pair[1]))
    }

    /// False if the puzzle has too many moves to list. Every search then ends as budget reached.
    fn lists_every_move(&self) -> bool {
        true
    }

    /// The size of the array in which a search looks states up by their [`number`](Puzzle::number).
    /// Each entry takes four bytes. With 0, there is no array and every state is hashed.
    fn numbers(&self) -> usize {
        0
    }

    /// The state's index in that array, which is faster than a hash table. No two states may have
    /// the same index. A state whose index is not below [`numbers`](Puzzle::numbers) is hashed.
    fn number(&self, _state: Self::State) -> usize {
        usize::MAX
    }
}
