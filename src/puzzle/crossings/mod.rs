//! What all puzzles of two banks and a boat share: one tale, one scene and one way to play.

mod bridge;
mod ending;
pub mod ferry;
pub mod file;
mod loads;
mod play;
pub mod river;
mod rules;
mod tale;
mod telling;
#[cfg(test)]
mod tests;
mod turning_points;

pub use loads::Load;
pub use rules::{Ban, Journey, Plan, Rule, Traits};

use super::cast::{self, Kind};
use super::telling::dice::Dice;
use crate::search::Puzzle;
use crate::vocabulary::{Arg, Figure, Message, Passage, Side};

pub const MOST_KINDS: usize = 12;

/// Of each kind.
pub const MOST_TRAVELLERS: u16 = 999;

/// A puzzle whose moves are a boat's loads. Counts are given for each of its kinds, in order.
pub trait Crossing: Puzzle + Clone + 'static {
    fn title(&self) -> Message;

    /// Who is on the title card, and who on the last.
    fn emblems(&self) -> (Vec<Figure>, Figure);

    fn kinds(&self) -> Vec<Kind>;

    /// Somebody who is none of the kinds, and rows every crossing.
    fn rower(&self) -> Option<Figure> {
        None
    }

    /// Whether they walk with a lantern, and have no boat.
    fn is_bridge(&self) -> bool {
        false
    }

    /// The key of a message about the boat, or of its counterpart about the bridge.
    fn key(&self, usual: &'static str) -> &'static str {
        if self.is_bridge() { bridge::key(usual) } else { usual }
    }

    /// Whether a cost is told in minutes, and not in crossings.
    fn is_timed(&self) -> bool {
        false
    }

    fn bank_name(&self, side: Side) -> Message;

    fn counts_on(&self, state: Self::State, side: Side) -> Vec<u32>;

    fn boat_side(&self, state: Self::State) -> Side;

    fn counts_in(&self, load: Self::Move) -> Vec<u32>;

    /// Who wants to go where, and the rules, as the tale has them.
    fn opening(&self, dice: Dice) -> Vec<Message>;

    /// The goal as Play says it.
    fn goal_in_words(&self) -> Message;

    /// What the boat can carry and what must not happen, as Play shows it.
    fn limits(&self) -> Vec<Passage>;

    /// What would go wrong.
    fn explain(&self, refusal: Self::Refusal) -> Passage;

    /// A sentence about a state that is only just safe.
    fn close_call(&self, state: Self::State, dice: Dice) -> Option<Message>;

    fn seats(&self) -> u32;

    /// The fewest seats that would do, for when these do not. `None` if no boat is known to.
    fn smallest_boat(&self) -> Option<u32>;
}

/// Everyone among some counts, as a list for a sentence.
pub fn party(crossing: &impl Crossing, counts: &[u32]) -> Arg {
    Arg::all_of(cast::members(&crossing.kinds(), counts))
}
