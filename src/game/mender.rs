//! Finds where a game went wrong.

use super::any::Game;
use crate::puzzle::{Solution, Solver, Status};
use crate::search::Counters;

/// Its solution is a best one from the start, which begins with as many of the player's moves as
/// any can. It tries all of them first, and then bisects.
pub struct Mender {
    game: Box<dyn Game>,
    best: usize,
    /// The most moves that are known to begin a best solution, and that solution.
    good: Option<(usize, Solution<usize>)>,
    /// The fewest that are known not to.
    bad: usize,
    /// The game after the moves that are being tried.
    trial: Box<dyn Game>,
    solver: Box<dyn Solver<usize>>,
}

impl Mender {
    /// `best` is the least cost from the start.
    pub fn new(game: &dyn Game, best: usize) -> Self {
        let (trial, solver, bad) = (game.duplicate(), game.solver(), game.moves_made() + 1);
        Self { game: game.duplicate(), best, good: None, bad, trial, solver }
    }
}

impl Solver<usize> for Mender {
    fn advance(&mut self, mut moves: u64) -> Option<Solution<usize>> {
        while moves > 0 {
            let mut solution = self.solver.advance(moves)?;
            moves = moves.saturating_sub(self.solver.counters().tried);
            let kept = self.trial.moves_made();
            if solution.status == Status::BudgetReached {
                return Some(solution);
            } else if solution.moves().is_some_and(|it| self.trial.cost_with(it) <= self.best) {
                solution.strategy.splice(..0, self.trial.history());
                self.good = Some((kept, solution));
            } else {
                self.bad = kept;
            }
            let untried = self.good.as_ref().map_or(0, |(good, _)| good + 1)..self.bad;
            if untried.is_empty() {
                return Some(self.good.take().map_or_else(Solution::gave_up, |(_, it)| it));
            }
            self.trial = self.game.duplicate();
            self.trial.rewind(untried.start.midpoint(untried.end));
            self.solver = self.trial.solver();
        }
        None
    }

    fn counters(&self) -> Counters {
        self.solver.counters()
    }
}
