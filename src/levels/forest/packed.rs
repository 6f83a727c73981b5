//! A forest of up to four kinds with its counts in one number, so that thousands can be graded quickly.

use rustc_hash::FxHashMap;

use crate::puzzle::forest::meal::MealRule;
use crate::search::Puzzle;

/// The bytes of a state, from the lowest. All of them together must fit one byte.
pub type Counts = [u8; 4];

/// Each of its meals has two different kinds, and costs an animal or two.
pub struct Packed(pub Vec<MealRule>);

impl Packed {
    /// The fewest animals that must be lost. `known` gets the number for every forest that can follow.
    pub fn least_loss(&self, herds: u32, known: &mut FxHashMap<u32, u32>) -> u32 {
        if let Some(&loss) = known.get(&herds) {
            return loss;
        }
        let next = self.0.iter().filter_map(|&meal| Some((meal, self.apply(herds, meal).ok()?)));
        let loss =
            next.map(|(meal, next)| meal.loss() + self.least_loss(next, known)).min().unwrap_or(0);
        known.insert(herds, loss);
        loss
    }
}

impl Puzzle for Packed {
    type State = u32;
    type Move = MealRule;
    type Refusal = ();

    /// One set of meals is graded from many starts, so it has none of its own.
    fn start(&self) -> u32 {
        0
    }

    fn moves(&self) -> &[MealRule] {
        &self.0
    }

    #[inline]
    fn apply(&self, herds: u32, meal: MealRule) -> Result<u32, ()> {
        let MealRule { eater, food, .. } = meal;
        let one = |kind: usize| 1_u32 << (8 * kind);
        let is_there = |kind| herds & (0xFF * one(kind)) != 0;
        let can_eat = is_there(eater) && is_there(food);
        can_eat
            .then(|| herds - one(eater) - one(food) + meal.eater_becomes().map_or(0, one))
            .ok_or(())
    }

    fn is_goal(&self, herds: u32) -> bool {
        self.0.iter().all(|&meal| self.apply(herds, meal).is_err())
    }

    fn cost(&self, meal: MealRule) -> u32 {
        meal.loss()
    }

    fn estimate(&self, _: u32) -> u32 {
        0
    }
}
