//! The least cost to the goal from every state of a small crossing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::rulebook::Crossing;
use super::state::{Load, State};
use crate::search::Puzzle;

pub type Costs = FxHashMap<State, u32>;

/// Any crossing can be made in reverse, so this searches outwards from the goal, with some of the
/// loads. It stops early at the state `until`. Each move that it tries is taken from `work`, and it
/// returns `None` once that is used up. The crossing must have no deadline.
pub fn to_the_goal(
    crossing: &Crossing,
    loads: &[Load],
    until: Option<State>,
    work: &mut u64,
) -> Option<Costs> {
    let (mut costs, mut found) = (Costs::default(), vec![crossing.goal]);
    let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((cost, place))) = waiting.pop() {
        let state = found[place];
        if costs.contains_key(&state) {
            continue;
        }
        costs.insert(state, cost);
        if Some(state) == until {
            break;
        }
        *work = work.checked_sub(loads.len() as u64)?;
        for &load in loads {
            if let Some(next) =
                crossing.apply(state, load).ok().filter(|it| !costs.contains_key(it))
            {
                waiting.push(Reverse((cost + crossing.cost(load), found.len())));
                found.push(next);
            }
        }
    }
    Some(costs)
}
