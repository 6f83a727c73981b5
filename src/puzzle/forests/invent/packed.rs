//! A forest of up to four kinds with its counts in one number, so that thousands can be graded quickly.

use rustc_hash::FxHashMap;

use crate::puzzle::forests::Cast;
use crate::search::Puzzle;

/// The bytes of a state, from the lowest. All of them together must fit one byte.
pub type Counts = [u8; 4];

/// Each of its meals has three different kinds.
pub struct Packed(pub Vec<Cast>);

impl Packed {
    /// Each meal loses one animal, so the fewest meals leave the most. `known` gets the number for
    /// every forest that can follow.
    pub fn fewest_meals(&self, herds: u32, known: &mut FxHashMap<u32, u32>) -> u32 {
        if let Some(&meals) = known.get(&herds) {
            return meals;
        }
        let next = self.0.iter().filter_map(|&meal| self.apply(herds, meal).ok());
        let meals = next.map(|next| 1 + self.fewest_meals(next, known)).min().unwrap_or(0);
        known.insert(herds, meals);
        meals
    }
}

impl Puzzle for Packed {
    type State = u32;
    type Move = Cast;
    type Refusal = ();

    /// One set of meals is graded from many starts, so it has none of its own.
    fn start(&self) -> u32 {
        0
    }

    fn moves(&self) -> &[Cast] {
        &self.0
    }

    #[inline]
    fn apply(&self, herds: u32, Cast { eater, food, becomes }: Cast) -> Result<u32, ()> {
        let one = |kind: usize| 1_u32 << (8 * kind);
        let is_there = |kind| herds & (0xFF * one(kind)) != 0;
        let can_eat = is_there(eater) && is_there(food);
        can_eat.then(|| herds - one(eater) - one(food) + one(becomes)).ok_or(())
    }

    fn is_goal(&self, herds: u32) -> bool {
        self.0.iter().all(|&meal| self.apply(herds, meal).is_err())
    }

    fn estimate(&self, _: u32) -> u32 {
        0
    }
}
