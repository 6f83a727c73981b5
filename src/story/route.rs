//! A solution's moves, with the state after any number of them.

use std::ops::Deref;

use crate::search::Puzzle;

/// A state is kept for every so many moves, and the ones between are replayed.
const CHECKPOINT_EVERY: usize = 32;

type StateOf<S> = <<S as Deref>::Target as Puzzle>::State;
type MoveOf<S> = <<S as Deref>::Target as Puzzle>::Move;

/// `S` is the story of a puzzle.
pub struct Route<S: Deref<Target: Puzzle>> {
    pub puzzle: S,
    pub moves: Vec<MoveOf<S>>,
    checkpoints: Vec<StateOf<S>>,
}

impl<S: Deref<Target: Puzzle>> Route<S> {
    pub fn new(puzzle: S, start: StateOf<S>, moves: Vec<MoveOf<S>>) -> Self {
        let (mut checkpoints, mut state) = (vec![start], start);
        for stretch in moves.chunks_exact(CHECKPOINT_EVERY) {
            state = puzzle.after(state, stretch);
            checkpoints.push(state);
        }
        Self { puzzle, moves, checkpoints }
    }

    pub fn state_after(&self, moves: usize) -> StateOf<S> {
        let checkpoint = moves / CHECKPOINT_EVERY;
        let since = &self.moves[checkpoint * CHECKPOINT_EVERY..moves];
        self.puzzle.after(self.checkpoints[checkpoint], since)
    }

    pub fn end(&self) -> StateOf<S> {
        self.state_after(self.moves.len())
    }
}
