//! A forest with counts of 16 bits, which halves what its searches and its frontier keep.

use super::meal::Meal;
use super::rulebook::Forest;
use crate::puzzle::herds::{Herds, MOST_KINDS};
use crate::search::Puzzle;

/// Of each kind in a file or on a dial. All of them together still fit a `u16`.
pub const MOST_ANIMALS: u16 = 9999;

pub type Counts = [u16; MOST_KINDS];

#[derive(Clone)]
pub struct Compact(pub Forest);

impl From<Counts> for Herds {
    fn from(counts: Counts) -> Self {
        Self(counts.map(u32::from))
    }
}

impl Herds {
    pub(crate) fn compact(self) -> Counts {
        self.0.map(|count| count.try_into().unwrap_or(u16::MAX))
    }
}

impl Puzzle for Compact {
    type State = Counts;
    type Move = Meal;
    type Refusal = ();

    const BUDGET: u64 = 50_000_000;
    const STATE_BUDGET: usize = 2_500_000;

    fn start(&self) -> Counts {
        self.0.start().compact()
    }

    fn moves(&self) -> &[Meal] {
        self.0.moves()
    }

    #[inline]
    fn apply(&self, counts: Counts, meal: Meal) -> Result<Counts, ()> {
        self.0.rule(meal).apply(counts).map_err(drop)
    }

    fn is_goal(&self, counts: Counts) -> bool {
        self.0.is_goal(counts.into())
    }

    fn cost(&self, meal: Meal) -> u32 {
        self.0.cost(meal)
    }

    fn estimate(&self, counts: Counts) -> u32 {
        self.0.estimate(counts.into())
    }
}
