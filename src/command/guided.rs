//! A puzzle with a user's own heuristic in place of its estimate.

use crate::search::Puzzle;

/// The searches count in whole numbers, so a move costs this many. Every fraction with a
/// denominator of up to 10 is then exact.
pub const UNIT: u32 = 5040;

#[derive(Clone)]
pub struct Guided<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub heuristic: &'a dyn Fn(P::State) -> f64,
}

impl<P: Puzzle> Puzzle for Guided<'_, P> {
    type State = P::State;
    type Move = P::Move;
    type Refusal = P::Refusal;

    /// A formula is slow, and one that is not consistent can reopen states again and again.
    const BUDGET: u64 = P::BUDGET / 10;
    const STATE_BUDGET: usize = P::STATE_BUDGET / 2;

    fn start(&self) -> P::State {
        self.puzzle.start()
    }

    fn moves(&self) -> &[P::Move] {
        self.puzzle.moves()
    }

    fn apply(&self, state: P::State, step: P::Move) -> Result<P::State, P::Refusal> {
        self.puzzle.apply(state, step)
    }

    fn is_goal(&self, state: P::State) -> bool {
        self.puzzle.is_goal(state)
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
    fn estimate(&self, state: P::State) -> u32 {
        ((self.heuristic)(state) * f64::from(UNIT)).round() as u32
    }

    fn cost(&self, step: P::Move) -> u32 {
        self.puzzle.cost(step) * UNIT
    }
}
