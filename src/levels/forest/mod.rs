//! Invents forests: draws some meals, and looks for counts with which they fit the level.

mod ladder;
mod losses;
mod packed;
mod sketch;
pub mod spell;

use rustc_hash::FxHashMap;

use super::brief::{Attempt, Brief, Draft, MOST_MOVES, is_as_lucky_as};
use super::random::Random;
use crate::puzzle::grades::Grades;
use losses::Losses;
use packed::Packed;
use sketch::Sketch;

/// The counts that are tried with one set of meals. They share most of their forests, so each is cheap.
const COUNTS_TRIED: u32 = 100;

/// If some meal makes no difference to so many counts running, the set of meals is given up.
const MOST_FAILURES: u32 = 4;

/// One meal would be no game.
const FEWEST_MOVES: u32 = 2;

/// The attempts at one level, which share their memory.
pub fn attempts() -> Box<Attempt> {
    let (mut costs, mut scratch) = (Losses::new(), Losses::new());
    Box::new(move |brief, random| attempt(brief, random, &mut costs, &mut scratch))
}

fn attempt(
    brief: Brief,
    random: &mut Random,
    costs: &mut Losses,
    scratch: &mut Losses,
) -> Option<Box<dyn Draft>> {
    let rung = ladder::rung(brief.level);
    let mut sketch = Sketch::draw(&rung, random)?;
    let forest = Packed::new(sketch.rules.clone());
    let mut lucks = FxHashMap::default();
    costs.forget();
    let without =
        |meal| Packed::new(sketch.rules.iter().filter(|&other| other != meal).copied().collect());
    let with_a_meal_less: Vec<_> = sketch.rules.iter().map(without).collect();
    let mut failures = 0;
    for _ in 0..COUNTS_TRIED {
        sketch.counts.fill_with(|| random.within(1..=rung.most));
        if !brief.admits(sketch.fingerprint()) {
            continue;
        }
        let start = sketch.counts.iter().rev().fold(0, |packed, count| packed << 8 | count);
        let best = forest.least_loss(start, costs);
        let is_no_different = |other: &Packed| {
            scratch.forget();
            other.least_loss(start, scratch) == best
        };
        if with_a_meal_less.iter().any(is_no_different) {
            failures += 1;
            if failures == MOST_FAILURES {
                return None;
            }
            continue;
        }
        failures = 0;
        let grades =
            Grades { puzzle: &forest, cost_to_the_goal: &|herds| costs.get(herds).map(u32::from) };
        if (FEWEST_MOVES..=MOST_MOVES).contains(&best.into())
            && is_as_lucky_as(grades.luck(start, &mut lucks), &ladder::tosses(brief.level))
            && rung.ideas.iter().all(|idea| idea.is_needed(&grades, start, rung.kinds))
        {
            return Some(Box::new(sketch));
        }
    }
    None
}
