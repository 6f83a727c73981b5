//! Weighted sums that can only fall, or that can fall only so fast.

use super::invariants::{Weights, fixed_sum, size, sum};
use crate::puzzle::forest::bounded;
use crate::puzzle::forest::rulebook::Forest;
use crate::puzzle::forest::targets::Target;
use crate::puzzle::herds::{Herds, MOST_KINDS};

/// By the number of kinds, the largest weight that is tried. That makes under 30,000 sums.
const LARGEST_WEIGHT: [i64; MOST_KINDS + 1] = [9, 9, 9, 9, 6, 3, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The sum never grows, and the target needs a larger one.
    TooSmall,
    /// The sum never grows, and each free kind weighs `each` or more, so only `most` can be left.
    AtMost { each: i64, most: i64 },
    /// No meal lowers the sum by more than `pace`, so it takes this many to reach the goal.
    AtLeast { pace: i64, meals: i64 },
}

#[derive(Clone, Copy)]
struct Sum {
    weights: Weights,
    /// The most that any meal adds to it, and takes from it.
    rise: i64,
    pace: i64,
}

pub struct Sums<'a> {
    forest: &'a Forest,
    from: Herds,
    small: Vec<Sum>,
}

impl<'a> Sums<'a> {
    pub fn new(forest: &'a Forest, from: Herds) -> Self {
        let kinds = forest.kind_count;
        let (largest, mut all) = (LARGEST_WEIGHT[kinds], vec![[0; MOST_KINDS]]);
        for kind in 0..kinds {
            let with = |mut weights: Weights, weight| {
                weights[kind] = weight;
                weights
            };
            all =
                all.iter().flat_map(|&it| (-largest..=largest).map(move |w| with(it, w))).collect();
        }
        let changes = changes(forest);
        let sums = all.into_iter().map(|weights| measured(&changes, weights));
        Self {
            forest,
            from,
            small: sums.filter(|it| it.rise <= 0 || !forest.goal.is_empty()).collect(),
        }
    }

    /// The smallest weights which show that no ending of the target costs less than `cost`. With
    /// no cost, they must show that it has no ending at all.
    pub fn against(&self, target: Target, cost: Option<i64>) -> Option<(Weights, Lesson)> {
        let Self { forest, from, small } = self;
        // The bound's dual may have larger weights. It counts the animals lost, and not those left.
        let dual = bounded::floor(forest, *from, target).map(|floor| {
            let shift = |kind| floor.pace - floor.weights[kind];
            let of_those_left =
                std::array::from_fn(|it| if it < forest.kind_count { shift(it) } else { 0 });
            measured(
                &changes(forest),
                if forest.goal.is_empty() { of_those_left } else { floor.weights },
            )
        });
        let lessons = small
            .iter()
            .chain(&dual)
            .filter_map(|&it| Some((it.weights, self.lesson(it, target, cost)?)));
        lessons.min_by_key(|&(weights, _)| size(weights))
    }

    fn lesson(
        &self,
        Sum { weights, rise, pace }: Sum,
        target: Target,
        cost: Option<i64>,
    ) -> Option<Lesson> {
        let free = (0..MOST_KINDS).filter(|&kind| target[kind].is_none()).map(|kind| weights[kind]);
        let spare = sum(weights, self.from.0) - fixed_sum(weights, target);
        if rise <= 0 && spare < 0 && free.clone().all(|weight| weight >= 0) {
            Some(Lesson::TooSmall)
        } else if self.forest.goal.is_empty() {
            let each = free.min().filter(|&each| each > 0 && rise <= 0)?;
            let most = fixed_sum([1; MOST_KINDS], target) + spare / each;
            (most <= i64::from(self.from.total()) - cost?).then_some(Lesson::AtMost { each, most })
        } else {
            let meals = (spare + pace - 1).checked_div(pace)?;
            let settles = pace > 0 && meals >= cost? && free.max().is_none_or(|weight| weight <= 0);
            settles.then_some(Lesson::AtLeast { pace, meals })
        }
    }
}

fn changes(forest: &Forest) -> Vec<[i16; MOST_KINDS]> {
    forest.rules.iter().map(|rule| std::array::from_fn(|kind| rule.change(kind))).collect()
}

fn measured(changes: &[[i16; MOST_KINDS]], weights: Weights) -> Sum {
    let (mut rise, mut pace) = (0, 0);
    for &change in changes {
        let change = sum(weights, change);
        (rise, pace) = (rise.max(change), pace.max(-change));
    }
    Sum { weights, rise, pace }
}
