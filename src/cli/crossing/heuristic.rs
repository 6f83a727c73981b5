//! A user's heuristic, held against the true distances of every reachable state.

use std::collections::VecDeque;
use std::fmt;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::formula::{Formula, Variables};
use crate::puzzle::Side;
use crate::puzzle::river::{Banks, River};
use crate::search::{Puzzle, rounded};

/// These keep the check to a few seconds, and to half of the memory.
const MOST_MOVES: u64 = 30_000_000;
const MOST_STATES: usize = 1_000_000;

/// Rounding in the formula is no fault of it.
const TOLERANCE: f64 = 1e-9;

/// Each is unknown if the budget did not reach every state.
#[derive(Default, Serialize)]
pub struct Verdict {
    pub admissible: Option<bool>,
    consistent: Option<bool>,
    /// The smallest state that is overestimated, or else the smallest that is inconsistent.
    counterexample: Option<Example>,
    #[serde(skip)]
    inconsistency: Option<Example>,
}

#[derive(Clone, Serialize)]
struct Example {
    #[serde(flatten)]
    state: Variables,
    estimate: f64,
    /// The fewest crossings to the goal, if there is a way.
    distance: Option<u32>,
    /// The state one crossing on, where the estimate has fallen by more than one.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Box<Example>>,
}

impl River {
    pub(super) fn variables(&self, banks: Banks) -> Variables {
        let [now, wanted] = [banks, self.goal()].map(|banks| self.bank(banks, Side::Left));
        Variables {
            chickens: now.chickens.abs_diff(wanted.chickens),
            wolves: now.wolves.abs_diff(wanted.wolves),
            boat: (banks.boat != self.goal().boat).into(),
            seats: self.seats(),
        }
    }

    fn neighbours(&self, banks: Banks) -> impl Iterator<Item = Banks> {
        self.moves().iter().filter_map(move |&load| self.apply(banks, load).ok())
    }

    /// Adds the distance from one state to each that it leads to. Returns whether that was all of them.
    fn spread(&self, from: Banks, budget: u64, distances: &mut FxHashMap<Banks, u32>) -> bool {
        let (mut queue, mut tried) = (VecDeque::from([(from, 0)]), 0);
        distances.insert(from, 0);
        while let Some((banks, distance)) = queue.pop_front() {
            tried += self.moves().len() as u64;
            if tried > budget || distances.len() > MOST_STATES {
                return false;
            }
            for next in self.neighbours(banks) {
                distances.entry(next).or_insert_with(|| {
                    queue.push_back((next, distance + 1));
                    distance + 1
                });
            }
        }
        true
    }
}

/// An error names the smallest state for which the formula gives no number.
pub fn judge(river: &River, formula: &Formula, budget: Option<u64>) -> Result<Verdict, String> {
    let (budget, mut distances) = (budget.unwrap_or(MOST_MOVES), FxHashMap::default());
    let is_whole = river.spread(river.start(), budget, &mut distances);
    let value = |&banks: &Banks| (banks, formula.value(river.variables(banks)));
    let estimates: FxHashMap<_, _> = distances.keys().map(value).collect();
    let mut states: Vec<_> = distances.drain().map(|(banks, _)| banks).collect();
    states.sort_unstable_by_key(|&banks| {
        let Variables { chickens, wolves, boat, .. } = river.variables(banks);
        (chickens + wolves, chickens, boat, banks.left.chickens, banks.left.wolves)
    });
    if let Some(&banks) = states.iter().find(|&banks| !estimates[banks].is_finite()) {
        return Err(format!(
            "the formula gives no number at {}. Does it divide by zero?",
            river.variables(banks)
        ));
    }
    if !is_whole {
        return Ok(Verdict::default());
    }
    // Every crossing can be undone, so the distance to the goal is the distance from it.
    if estimates.contains_key(&river.goal()) {
        river.spread(river.goal(), budget, &mut distances);
    }
    let example = |banks: Banks| Example {
        state: river.variables(banks),
        estimate: rounded(estimates[&banks]),
        distance: distances.get(&banks).copied(),
        next: None,
    };
    let is_too_high = |it: &Example| {
        it.distance.is_some_and(|distance| it.estimate > f64::from(distance) + TOLERANCE)
    };
    let overestimate = states.iter().map(|&banks| example(banks)).find(is_too_high);
    let inconsistency = states.iter().find_map(|&banks| {
        let falls = |next: &Banks| estimates[&banks] > 1.0 + estimates[next] + TOLERANCE;
        let next = river.neighbours(banks).find(falls).map(|next| Box::new(example(next)));
        let is_a_wrong_goal = river.is_goal(banks) && is_too_high(&example(banks));
        (next.is_some() || is_a_wrong_goal).then(|| Example { next, ..example(banks) })
    });
    Ok(Verdict {
        admissible: Some(overestimate.is_none()),
        consistent: Some(inconsistency.is_none()),
        counterexample: overestimate.or(inconsistency.clone()),
        inconsistency,
    })
}

impl fmt::Display for Variables {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "chickens={} wolves={} boat={}", self.chickens, self.wolves, self.boat)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.admissible, &self.counterexample) {
            (None, _) => {
                return writeln!(
                    out,
                    "The heuristic was not checked: the budget did not reach every state."
                );
            }
            (Some(false), Some(Example { state, estimate, distance, .. })) => writeln!(
                out,
                "The heuristic is not admissible: at {state} it says {estimate}, and the true distance is {}.",
                distance.unwrap_or(0)
            )?,
            _ => writeln!(out, "The heuristic is admissible for this puzzle.")?,
        }
        match &self.inconsistency {
            None => writeln!(out, "It is consistent."),
            Some(Example { estimate, next: None, .. }) => {
                writeln!(out, "It is not consistent: at the goal it says {estimate}, and not 0.")
            }
            Some(Example { state, estimate, next: Some(next), .. }) => writeln!(
                out,
                "It is not consistent: it falls from {estimate} at {state} to {} at {}, in one crossing.",
                next.estimate, next.state
            ),
        }
    }
}
