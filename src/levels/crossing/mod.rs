//! Invents crossings: draws one, and keeps it if it fits its level.

pub mod ladder;
mod sketch;

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::brief::{Brief, Draft, MOST_MOVES, is_as_lucky_as};
use super::random::Random;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::crossing::costs::{self, Costs};
use crate::puzzle::grades::Grades;
use crate::search::Puzzle;
use ladder::Rung;
use sketch::Sketch;

pub fn attempt(brief: Brief, random: &mut Random) -> Option<Box<dyn Draft>> {
    attempt_on(&ladder::rung(brief.level), &ladder::tosses(brief.level), brief, random)
}

/// `tosses` are those of a coin that its luck must be like.
pub fn attempt_on(
    rung: &Rung,
    tosses: &Range<u32>,
    brief: Brief,
    random: &mut Random,
) -> Option<Box<dyn Draft>> {
    let sketch = Sketch::draw(rung, random).filter(|it| brief.admits(it.fingerprint()))?;
    let crossing = sketch.crossing();
    let (best, costs) = costs_to_the_goal(&crossing)?;
    let cost_to_the_goal = &|state| costs.get(&state).copied();
    let (grades, start) = (Grades { puzzle: &crossing, cost_to_the_goal }, crossing.start);
    let costs_less =
        |easier: &Sketch| costs_to_the_goal(&easier.crossing()).is_some_and(|it| it.0 < best);
    let luck = grades.luck(start, &mut FxHashMap::default());
    let fits = is_as_lucky_as(luck, tosses)
        && rung.ideas.iter().all(|idea| idea.is_needed(&grades))
        && grades.longest(start) <= MOST_MOVES
        && sketch.easier_ones().iter().all(costs_less);
    fits.then(|| Box::new(sketch) as Box<dyn Draft>)
}

/// The least cost from the start, and from every state that is nearer to the goal.
fn costs_to_the_goal(crossing: &Crossing) -> Option<(u32, Costs)> {
    let mut work = u64::MAX;
    let costs = costs::to_the_goal(crossing, crossing.moves(), Some(crossing.start), &mut work)?;
    Some((*costs.get(&crossing.start)?, costs))
}
