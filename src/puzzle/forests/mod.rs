//! What all puzzles of animals that eat each other share: one tale and one scene.

pub mod classic;
mod ending;
mod exhibit;
pub mod file;
mod frontier;
mod hero;
mod rules;
mod scenes;
mod tale;
mod telling;
#[cfg(test)]
mod tests;
mod turning_points;

pub use frontier::{DEFAULT_BUDGET, Frontier};
pub use rules::{Counts, Meal, Wood};
pub use scenes::{meal_scene, refusal, rules, scene, with_cast};
pub use tale::tell;

use super::cast::Kind;
use super::telling::dice::Dice;
use crate::vocabulary::{Message, Tellable};

pub const MOST_KINDS: usize = 6;
pub const MOST_MEALS: usize = 36;

/// Of each kind. All of them together still fit a `u16`.
pub const MOST_ANIMALS: u16 = 9999;

/// The places among the kinds of the three who take part in a meal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    pub eater: usize,
    pub food: usize,
    pub becomes: usize,
}

impl Cast {
    /// How many of a kind the meal needs.
    pub fn takes(self, kind: usize) -> u16 {
        u16::from(self.eater == kind) + u16::from(self.food == kind)
    }
}

/// A puzzle whose moves are meals. Counts are given for each of its kinds, in order.
pub trait FoodChain: Tellable {
    fn title(&self) -> Message;

    /// The opening in its author's own words, which takes the place of the usual one.
    fn intro(&self) -> Option<Message> {
        None
    }

    fn kinds(&self) -> Vec<Kind>;

    fn counts(&self, state: Self::State) -> Vec<u32>;

    fn cast(&self, meal: Self::Move) -> Cast;

    /// The sentences that tell what eating does here.
    fn spell(&self, dice: Dice) -> Vec<Message>;

    /// The other endings that are as good as a best one.
    fn ties(&self, ending: Self::State) -> Vec<Vec<u32>>;
}
