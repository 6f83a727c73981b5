//! What a puzzle supplies in order to be told and played.

use super::passage::{Block, Passage, Scene};
use crate::search::Puzzle;

/// One move, or a cycle of moves and its repeats.
pub struct Episode<'a, P: Puzzle> {
    /// Its place in the tale, which varies the wording.
    pub number: usize,
    pub is_last: bool,
    pub before: P::State,
    pub moves: &'a [P::Move],
    pub times: usize,
}

/// How a solved puzzle ended.
pub struct Ending<S> {
    pub state: S,
    /// All the moves from the puzzle's start.
    pub moves: usize,
    pub verdict: Verdict,
}

/// What may be said of the way taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Best,
    /// The search that found it promises nothing.
    Unproven,
    /// A visitor took it, and the best way has this many moves.
    Against(usize),
}

pub trait Story: Puzzle + Clone + 'static {
    /// A repeating cycle has a multiple of this many moves.
    const BEAT: usize;

    fn title(&self) -> Block;

    fn opening(&self) -> Passage;

    fn scene(&self, state: Self::State) -> Scene;

    fn episode(&self, episode: &Episode<'_, Self>) -> Passage;

    /// The last words, and then the finale.
    fn ending(&self, ending: &Ending<Self::State>) -> [Passage; 2];

    /// The same, when no goal can be reached.
    fn unhappy_ending(&self) -> [Passage; 2];

    /// Why no answer is better, a page to a passage. Empty if the puzzle has no proof.
    fn proof(&self) -> Vec<Passage> {
        Vec::new()
    }

    /// A move's name in the list to play from, or `None` if it makes no sense in this state.
    fn choice(&self, state: Self::State, step: Self::Move) -> Option<String>;

    fn refusal(&self, refusal: Self::Refusal) -> String;

    /// What a finished game of this many moves achieved, to complete "The best is ...".
    fn score(&self, moves: usize) -> String;
}
