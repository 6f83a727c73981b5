//! A forest of up to four kinds with its counts in one number, so that thousands can be graded quickly.

use super::losses::Losses;
use crate::puzzle::forest::meal::MealRule;
use crate::search::Puzzle;

/// The bytes of a state, from the lowest. All of them together must fit one byte.
pub type Counts = [u8; 4];

/// Each of its meals has two different kinds, and costs an animal or two.
pub struct Packed {
    rules: Vec<MealRule>,
    steps: Vec<Step>,
}

/// A meal, as what it does to the bytes of a state.
#[derive(Clone, Copy)]
struct Step {
    /// Masks for the counts that must not be 0.
    eater: u32,
    food: u32,
    change: u32,
    loss: u8,
}

impl Step {
    #[inline]
    fn of(meal: MealRule) -> Self {
        let one = |kind: usize| 1_u32 << (8 * kind);
        let made = meal.eater_becomes().map_or(0, one);
        Self {
            eater: 0xFF * one(meal.eater),
            food: 0xFF * one(meal.food),
            change: made.wrapping_sub(one(meal.eater) + one(meal.food)),
            loss: if made == 0 { 2 } else { 1 },
        }
    }

    #[inline]
    fn after(self, herds: u32) -> Option<u32> {
        (herds & self.eater != 0 && herds & self.food != 0).then(|| herds.wrapping_add(self.change))
    }
}

impl Packed {
    pub fn new(rules: Vec<MealRule>) -> Self {
        Self { steps: rules.iter().copied().map(Step::of).collect(), rules }
    }

    /// The fewest animals that must be lost. `known` gets the number for every forest that can follow.
    pub fn least_loss(&self, herds: u32, known: &mut Losses) -> u8 {
        if let Some(loss) = known.get(herds) {
            return loss;
        }
        let mut least = None;
        for step in &self.steps {
            let Some(next) = step.after(herds) else { continue };
            // Most are known, and a look is quicker than a call.
            let loss = step.loss + known.get(next).unwrap_or_else(|| self.least_loss(next, known));
            least = Some(least.map_or(loss, |least| loss.min(least)));
        }
        known.set(herds, least.unwrap_or(0));
        least.unwrap_or(0)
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
        &self.rules
    }

    #[inline]
    fn apply(&self, herds: u32, meal: MealRule) -> Result<u32, ()> {
        Step::of(meal).after(herds).ok_or(())
    }

    fn is_goal(&self, herds: u32) -> bool {
        self.steps.iter().all(|step| step.after(herds).is_none())
    }

    fn cost(&self, meal: MealRule) -> u32 {
        meal.loss()
    }

    fn estimate(&self, _: u32) -> u32 {
        0
    }
}
