//! A solution cut into episodes, any of which can be told without the ones before it.

use super::passage::{Block, Passage};
use super::story::{Episode, Story};
use crate::puzzle::fold::{Run, fold};

/// A state is kept for every so many moves, and the ones between are replayed.
const MILESTONE: usize = 32;

pub struct Plot<P: Story> {
    puzzle: P,
    moves: Vec<P::Move>,
    milestones: Vec<P::State>,
    /// `None` when every move is an episode.
    runs: Option<Vec<Run>>,
}

impl<P: Story> Plot<P> {
    pub fn new(puzzle: P, start: P::State, moves: Vec<P::Move>, every_move: bool) -> Self {
        let mut milestones = vec![start];
        milestones.extend(moves.chunks_exact(MILESTONE).scan(start, |state, stretch| {
            *state = replay(&puzzle, *state, stretch);
            Some(*state)
        }));
        let runs = (!every_move).then(|| fold(&moves, P::BEAT));
        Self { puzzle, moves, milestones, runs }
    }

    pub fn episodes(&self) -> usize {
        self.runs.as_ref().map_or(self.moves.len(), Vec::len)
    }

    pub fn passage(&self, number: usize) -> Passage {
        let run = self.runs.as_ref().map_or(Run::single(number), |runs| runs[number]);
        let mut passage = self.puzzle.episode(&Episode {
            number,
            is_last: run.end() == self.moves.len(),
            before: self.state_after(run.start),
            moves: &self.moves[run.start..][..run.length],
            times: run.times,
        });
        passage.push(Block::Scene(self.puzzle.scene(self.state_after(run.end()))));
        passage
    }

    pub fn state_after(&self, moves: usize) -> P::State {
        let milestone = moves / MILESTONE;
        replay(&self.puzzle, self.milestones[milestone], &self.moves[milestone * MILESTONE..moves])
    }
}

/// The state after moves that a solver has found legal.
pub fn replay<P: Story>(puzzle: &P, start: P::State, moves: &[P::Move]) -> P::State {
    moves.iter().fold(start, |state, &step| puzzle.apply(state, step).unwrap_or(state))
}
