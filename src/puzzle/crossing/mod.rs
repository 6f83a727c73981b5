//! What all puzzles of two banks and a boat share: one tale, one scene and one way to play.

#[cfg(feature = "cli")]
mod answer;
mod cast;
mod play;
mod tale;

#[cfg(feature = "cli")]
pub use answer::answer;
pub use cast::Kind;

use crate::search::Puzzle;
use crate::vocabulary::{Arg, Figure, Message, Side};

/// A puzzle whose moves are a boat's loads. Counts are given for each of its kinds, in order.
pub trait Crossing: Puzzle + Clone + 'static {
    fn title(&self) -> Message;

    /// Who is on the title card, and who on the last.
    fn emblems(&self) -> (Vec<Figure>, Figure);

    fn kinds(&self) -> Vec<Kind>;

    /// Whether somebody who is none of the kinds rows every crossing.
    fn has_rower(&self) -> bool {
        false
    }

    fn bank_name(&self, side: Side) -> Message;

    fn counts_on(&self, state: Self::State, side: Side) -> Vec<u32>;

    fn boat_side(&self, state: Self::State) -> Side;

    fn counts_in(&self, load: Self::Move) -> Vec<u32>;

    /// Who wants to go where, and the rules.
    fn opening(&self) -> Vec<Message>;

    /// What would go wrong.
    fn explain(&self, refusal: Self::Refusal) -> Message;

    fn seats(&self) -> u32;

    /// The seats that would do, for when these do not.
    fn smallest_boat(&self) -> Option<u32> {
        None
    }
}

/// Everyone among some counts, as a list for a sentence.
pub fn party(crossing: &impl Crossing, counts: &[u32]) -> Arg {
    Arg::all_of(cast::members(&crossing.kinds(), counts))
}
