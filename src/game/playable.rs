//! What a family of puzzles supplies in order to be told and played.

use std::hash::Hash;
use std::ops::Deref;

use crate::puzzle::{SEARCH_BUDGET, Solution, Solver};
use crate::search::any::{AnySearch, Limit};
use crate::search::{Algorithm, Puzzle};
use crate::story::thought::Thought;
use crate::view::{
    Alarm, Diagram, Figure, Party, Passage, Pieces, Scene, Tale, TaleOptions, Target,
};
use crate::words::{Message, Words};

/// It dereferences to the puzzle's rules.
pub trait Playable: Deref<Target = Self::Rules> + Clone + 'static {
    type Rules: Puzzle<State = Self::State, Move = Self::Move, Refusal = Self::Refusal>;
    type State: Copy + Eq + Hash;
    type Move: Copy + Eq;
    type Refusal;

    /// Whether making one move many times running gets anywhere. A boat would only row back.
    const MOVES_REPEAT: bool;

    /// Whether it has a [`proof`](Self::proof).
    const HAS_PROOF: bool = false;

    /// The tale of the way on from `from`.
    fn tale(
        &self,
        from: Self::State,
        solution: Solution<Self::Move>,
        options: TaleOptions,
        words: &Words,
    ) -> Tale;

    /// The reason that the tale of a best solution from the start gives, and the place of its move.
    fn idea(&self, best: &Solution<Self::Move>) -> Option<(&'static str, usize)> {
        self.thought(self.start(), best).map(|thought| (thought.reason, thought.place))
    }

    /// The idea in a best way on from `from`.
    fn thought(&self, from: Self::State, best: &Solution<Self::Move>) -> Option<Thought>;

    fn scene(&self, state: Self::State) -> Scene;

    /// A legal move, acted.
    fn move_scene(&self, state: Self::State, step: Self::Move) -> Scene;

    /// The rules and the goal, with pictures, a page to a passage. Brief ones leave out the numbers
    /// that the game's picture shows.
    fn rule_pages(&self, is_brief: bool) -> Vec<Passage>;

    /// Up to four figures that stand for it in a menu.
    fn poster(&self) -> Vec<Figure>;

    fn pieces(&self) -> Pieces;

    /// For a puzzle with travellers, the move that takes so many of each kind, legal or not.
    fn move_with(&self, _load: &[u32]) -> Option<Self::Move> {
        None
    }

    /// The reverse of that. It is empty for any other puzzle.
    fn load_of(&self, _step: Self::Move) -> Vec<u32> {
        Vec::new()
    }

    /// Where the picture shows that a load is refused.
    fn alarm(&self, _refusal: &Self::Refusal) -> Alarm {
        Alarm::default()
    }

    /// Who celebrates in a solved state.
    fn emblem(&self, state: Self::State) -> Figure;

    /// A move's name in the list to play from, or `None` if it makes no sense in this state.
    fn choice(&self, state: Self::State, step: Self::Move) -> Option<Message>;

    /// What a voice says of something that is picked, if it knows more than the name.
    fn about(&self, target: Target) -> Option<Message>;

    /// For a puzzle whose aim is to keep animals: those of a state, at the party that has a chair
    /// for each that the least cost leaves.
    fn party(&self, _state: Self::State, _best: usize) -> Option<Party> {
        None
    }

    /// Why a move is not allowed, and what would happen.
    fn refusal(&self, step: Self::Move, refusal: Self::Refusal) -> Passage;

    /// What a finished game at this cost achieved, to complete "The best is ...".
    fn score(&self, cost: usize) -> Message;

    /// The number in that score.
    fn points(&self, cost: usize) -> usize {
        cost
    }

    /// Why no answer is better than the solver's from the start, a page to a passage.
    fn proof(&self, _best: &Solution<Self::Move>) -> Vec<Passage> {
        Vec::new()
    }

    /// A search in the fastest form that the puzzle has.
    fn search(
        &self,
        from: Self::State,
        algorithm: Algorithm,
        limit: Limit,
    ) -> Box<dyn AnySearch<Self::State, Self::Move>>;

    /// Finds the best way on from `from`, within what the box can spare.
    fn solver(&self, from: Self::State) -> Box<dyn Solver<Self::Move>> {
        Box::new(self.search(from, Algorithm::AStar, Limit::Small(SEARCH_BUDGET)))
    }

    /// The solver at work, if it can be shown.
    fn replay(&self) -> Option<Replay> {
        None
    }
}

/// A search as a series of diagrams, numbered from 0 to `last`.
pub struct Replay {
    pub last: u32,
    pub diagram: Box<dyn Fn(u32) -> Diagram>,
}
