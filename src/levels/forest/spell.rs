//! Forests whose animals and meals are given, so that only the counts are drawn.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::losses::Losses;
use super::packed::Packed;
use super::sketch::Sketch;
use crate::game::fewest_for_a_star;
use crate::levels::brief::{Attempt, Draft};
use crate::puzzle::forest::meal::{Becomes, MealRule};
use crate::search::Puzzle;

/// The chance with which random meals may earn a star.
const MOST_LUCK: f64 = 0.2;

pub struct Spell {
    /// From the smallest up.
    pub animals: &'static [&'static str],
    /// The eater, its food and what it becomes, each as its place among those.
    pub meals: &'static [[usize; 3]],
}

/// A best strategy has a number of meals in `length`, and no count is above the most of those. In a
/// forest that is to need an idea, neither random meals nor always the first will do.
pub fn attempts(
    spell: &'static Spell,
    length: RangeInclusive<u32>,
    needs_an_idea: bool,
) -> Box<Attempt> {
    let rule =
        |&[eater, food, kind]: &[usize; 3]| MealRule { eater, food, becomes: Becomes::One(kind) };
    let rules: Vec<_> = spell.meals.iter().map(rule).collect();
    let (forest, mut losses) = (Packed::new(rules.clone()), Losses::new());
    Box::new(move |_, random| {
        let counts: Vec<_> =
            spell.animals.iter().map(|_| random.within(1..=*length.end())).collect();
        let start = counts.iter().rev().fold(0, |packed, count| packed << 8 | count);
        let meals = u32::from(forest.least_loss(start, &mut losses));
        let best = total(start) - meals;
        let enough = fewest_for_a_star(best);
        let fits = length.contains(&meals)
            && best >= 2
            && (!needs_an_idea
                || left_by_the_first_meals(&forest, start) < enough
                    && luck(&forest, start, enough, &mut FxHashMap::default()) <= MOST_LUCK);
        fits.then(|| Box::new(Sketch { counts, rules: rules.clone() }) as Box<dyn Draft>)
    })
}

fn total(herds: u32) -> u32 {
    herds.to_le_bytes().into_iter().map(u32::from).sum()
}

fn after_each_meal(forest: &Packed, herds: u32) -> impl Iterator<Item = u32> {
    forest.moves().iter().filter_map(move |&meal| forest.apply(herds, meal).ok())
}

fn left_by_the_first_meals(forest: &Packed, mut herds: u32) -> u32 {
    while let Some(next) = after_each_meal(forest, herds).next() {
        herds = next;
    }
    total(herds)
}

/// The chance that random meals leave enough animals.
fn luck(forest: &Packed, herds: u32, enough: u32, known: &mut FxHashMap<u32, f64>) -> f64 {
    if total(herds) < enough {
        return 0.0;
    } else if forest.is_goal(herds) {
        return 1.0;
    } else if let Some(&luck) = known.get(&herds) {
        return luck;
    }
    let choices: f64 = after_each_meal(forest, herds).map(|_| 1.0).sum();
    let sum: f64 =
        after_each_meal(forest, herds).map(|next| luck(forest, next, enough, known)).sum();
    known.insert(herds, sum / choices);
    sum / choices
}
