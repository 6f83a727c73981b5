//! Invents forests: draws some meals, and looks for counts with which they fit the level.

mod ladder;
mod packed;
mod sketch;

use rustc_hash::FxHashMap;

use super::brief::{Brief, Draft, MOST_MOVES, is_as_lucky_as};
use super::grades::Grades;
use super::random::Random;
use packed::Packed;
use sketch::Sketch;

/// The counts that are tried with one set of meals. They share most of their forests, so each is cheap.
const COUNTS_TRIED: u32 = 100;

/// If some meal makes no difference to so many counts running, the set of meals is given up.
const MOST_FAILURES: u32 = 4;

/// One meal would be no game.
const FEWEST_MOVES: u32 = 2;

type Costs = FxHashMap<u32, u32>;

pub fn attempt(brief: Brief, random: &mut Random) -> Option<Box<dyn Draft>> {
    let rung = ladder::rung(brief.level);
    let mut sketch = Sketch::draw(&rung, random)?;
    let forest = Packed(sketch.rules.clone());
    let (mut costs, mut lucks) = (Costs::default(), FxHashMap::default());
    let without = |meal| {
        let others = sketch.rules.iter().filter(|&other| other != meal);
        (Packed(others.copied().collect()), Costs::default())
    };
    let mut with_a_meal_less: Vec<_> = sketch.rules.iter().map(without).collect();
    let mut failures = 0;
    for _ in 0..COUNTS_TRIED {
        sketch.counts.fill_with(|| random.within(1..=rung.most));
        if !brief.admits(sketch.fingerprint()) {
            continue;
        }
        let start = sketch.counts.iter().rev().fold(0, |packed, count| packed << 8 | count);
        let best = forest.least_loss(start, &mut costs);
        if with_a_meal_less.iter_mut().any(|(it, costs)| it.least_loss(start, costs) == best) {
            failures += 1;
            if failures == MOST_FAILURES {
                return None;
            }
            continue;
        }
        failures = 0;
        let grades = Grades { puzzle: &forest, costs: &costs };
        if (FEWEST_MOVES..=MOST_MOVES).contains(&best)
            && is_as_lucky_as(grades.luck(start, &mut lucks), &ladder::tosses(brief.level))
            && rung.ideas.iter().all(|idea| idea.is_needed(&grades, start, rung.kinds))
        {
            return Some(Box::new(sketch));
        }
    }
    None
}
