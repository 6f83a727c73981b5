//! A solution's moves, with the state after any number of them.

use crate::search::Puzzle;

/// A state is kept for every so many moves, and the ones between are replayed.
const CHECKPOINT_EVERY: usize = 32;

pub struct Route<P: Puzzle> {
    pub puzzle: P,
    pub moves: Vec<P::Move>,
    checkpoints: Vec<P::State>,
}

impl<P: Puzzle> Route<P> {
    pub fn new(puzzle: P, start: P::State, moves: Vec<P::Move>) -> Self {
        let (mut checkpoints, mut state) = (vec![start], start);
        for stretch in moves.chunks_exact(CHECKPOINT_EVERY) {
            state = replay(&puzzle, state, stretch);
            checkpoints.push(state);
        }
        Self { puzzle, moves, checkpoints }
    }

    pub fn state_after(&self, moves: usize) -> P::State {
        let checkpoint = moves / CHECKPOINT_EVERY;
        let since = &self.moves[checkpoint * CHECKPOINT_EVERY..moves];
        replay(&self.puzzle, self.checkpoints[checkpoint], since)
    }

    pub fn end(&self) -> P::State {
        self.state_after(self.moves.len())
    }
}

/// The state after moves that a solver has found legal.
pub fn replay<P: Puzzle>(puzzle: &P, start: P::State, moves: &[P::Move]) -> P::State {
    moves.iter().fold(start, |state, &step| puzzle.apply(state, step).unwrap_or(state))
}
