//! Why nothing beats a forest's answer, by sums that a child can check. It explains an answer, and
//! never supplies one.

pub mod invariants;
pub mod sums;
#[cfg(test)]
mod tests;

use crate::puzzle::forest::reasons::invariants::{Invariant, Weights, fixed_sum};
use crate::puzzle::forest::reasons::sums::{Lesson, Sums};
use crate::puzzle::forest::rulebook::Forest;
use crate::puzzle::forest::targets::{self, Target};
use crate::puzzle::herds::MOST_KINDS;
use crate::search::Puzzle;

#[derive(Clone, Copy, Debug)]
pub enum Reason {
    Unchanging(Invariant),
    Falling(Weights, Lesson),
}

/// Each target that might beat a cost, with the reason why it does not, if a sum shows that. With
/// no cost, the puzzle is impossible, and every target needs a reason.
pub fn find(forest: &Forest, cost: Option<usize>) -> Vec<(Target, Option<Reason>)> {
    let (from, cost) = (forest.start(), cost.and_then(|cost| i64::try_from(cost).ok()));
    let might_be_better = |&target: &Target| match cost {
        Some(cost) if forest.goal.is_empty() && !target.contains(&None) => {
            fixed_sum([1; MOST_KINDS], target) > i64::from(from.total()) - cost
        }
        _ => true,
    };
    let sums = Sums::new(forest, from);
    let reason = |target| {
        let falling = || sums.against(target, cost).map(|(it, lesson)| Reason::Falling(it, lesson));
        invariants::against(forest, from, target).map(Reason::Unchanging).or_else(falling)
    };
    targets::of(forest).into_iter().filter(might_be_better).map(|it| (it, reason(it))).collect()
}

impl Forest {
    /// Those that rule an ending out, and then enough more for all others to follow from them.
    pub(crate) fn invariants(&self) -> Vec<Invariant> {
        let telling = targets::of(self)
            .into_iter()
            .filter_map(|it| invariants::against(self, self.start(), it));
        let mut found = Vec::new();
        for invariant in telling.chain(invariants::all(self, self.start())) {
            if !found.contains(&invariant) {
                found.push(invariant);
            }
        }
        found
    }
}
