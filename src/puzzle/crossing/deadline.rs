//! A crossing with a deadline, for the searches that go by cost.
//!
//! Its states have the minutes that have passed, so each position can be reached in many states.
//! Only the earliest of those matters. A* and uniform cost search keep the cheapest way to each
//! state, so they find the earliest by themselves if states are compared by position alone.

use std::hash::{Hash, Hasher};

use super::state::{Load, State};
use crate::search::Puzzle;

#[derive(Clone, Copy)]
pub struct Position(pub State);

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (self.0.left, self.0.boat) == (other.0.left, other.0.boat)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.0.left, self.0.boat).hash(hasher);
    }
}

impl From<Position> for State {
    fn from(position: Position) -> Self {
        position.0
    }
}

#[derive(Clone)]
pub struct Earliest<P>(pub P);

impl<P: Puzzle<State = State, Move = Load>> Puzzle for Earliest<P> {
    type State = Position;
    type Move = Load;
    type Refusal = P::Refusal;

    const BUDGET: u64 = P::BUDGET;
    const STATE_BUDGET: usize = P::STATE_BUDGET;

    fn start(&self) -> Position {
        Position(self.0.start())
    }

    fn moves(&self) -> &[Load] {
        self.0.moves()
    }

    fn lists_every_move(&self) -> bool {
        self.0.lists_every_move()
    }

    fn apply(&self, Position(state): Position, load: Load) -> Result<Position, P::Refusal> {
        self.0.apply(state, load).map(Position)
    }

    fn is_goal(&self, Position(state): Position) -> bool {
        self.0.is_goal(state)
    }

    fn cost(&self, load: Load) -> u32 {
        self.0.cost(load)
    }

    fn estimate(&self, Position(state): Position) -> u32 {
        self.0.estimate(state)
    }
}
