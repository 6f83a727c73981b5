//! Which meals can never happen, because a kind is too scarce.
//!
//! It counts a kind only as far as a few, and takes any more to be endless. So a meal that it rules
//! out is truly impossible, and it has only a handful of forests to look at.

use crate::puzzle::forest::meal::MealRule;
use crate::puzzle::herds::MOST_KINDS;

/// So many are as good as endless.
pub const PLENTY: u8 = 3;

type Few = [u8; MOST_KINDS];

/// A set of meals, with a bit for each.
pub type MealSet = u64;

pub fn members(set: MealSet) -> impl Iterator<Item = usize> + Clone {
    (0..(MealSet::BITS - set.leading_zeros()) as usize).filter(move |meal| set >> meal & 1 == 1)
}

/// The meals that happen at least once.
pub fn in_use(times: &[i64]) -> MealSet {
    times.iter().rev().fold(0, |set, &times| set << 1 | MealSet::from(times > 0))
}

/// A meal, or a meal undone.
#[derive(Clone, Copy)]
pub struct Step {
    pub takes: Few,
    pub gives: Few,
}

impl Step {
    pub fn of(rule: MealRule) -> Self {
        let each = |count: fn(MealRule, usize) -> u16| {
            std::array::from_fn(|kind| u8::try_from(count(rule, kind)).unwrap_or(PLENTY))
        };
        Self { takes: each(MealRule::takes), gives: each(MealRule::gives) }
    }

    pub fn undone(self) -> Self {
        Self { takes: self.gives, gives: self.takes }
    }

    fn after(self, counts: Few) -> Option<Few> {
        covers(counts, self.takes).then(|| {
            std::array::from_fn(|kind| match counts[kind] {
                PLENTY => PLENTY,
                count => (count - self.takes[kind] + self.gives[kind]).min(PLENTY),
            })
        })
    }
}

fn covers(counts: Few, other: Few) -> bool {
    counts.iter().zip(other).all(|(&count, other)| count >= other)
}

/// The forests that some meals lead to, in none of which all of those meals have been possible.
pub struct Shortage<'a> {
    steps: &'a [Step],
    reached: Vec<Few>,
}

/// `None` if each of the meals can happen at some time, when only they are used.
pub fn find<'a>(steps: &'a [Step], from: &[i64], meals: MealSet) -> Option<Shortage<'a>> {
    let first =
        std::array::from_fn(|kind| u8::try_from(from[kind]).map_or(PLENTY, |it| it.min(PLENTY)));
    let (mut shortage, mut waiting, mut next) =
        (Shortage { steps, reached: vec![first] }, meals, 0);
    while waiting != 0 {
        let Some(&counts) = shortage.reached.get(next) else { return Some(shortage) };
        next += 1;
        for meal in members(meals) {
            let Some(after) = steps[meal].after(counts) else { continue };
            waiting &= !(1 << meal);
            if shortage.is_new(after) {
                shortage.reached.push(after);
            }
        }
    }
    None
}

impl Shortage<'_> {
    /// More animals never make a meal impossible, so a forest with fewer is nothing new.
    fn is_new(&self, counts: Few) -> bool {
        !self.reached.iter().any(|&other| covers(other, counts))
    }

    fn outcomes(&self, meal: usize) -> impl Iterator<Item = Few> {
        self.reached.iter().filter_map(move |&counts| self.steps[meal].after(counts))
    }

    /// The other meals that might relieve it.
    pub fn ways_out(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&meal| self.outcomes(meal).any(|after| self.is_new(after)))
    }

    /// The meals that cannot happen unless one of those does.
    pub fn impossible(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&meal| self.outcomes(meal).next().is_none())
    }
}
