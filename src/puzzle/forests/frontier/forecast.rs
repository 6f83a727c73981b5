//! Foresees that the frontier will run out of its budget, by trying it on smaller forests.
//!
//! Its work is close to a polynomial in the forest's size. Each doubling multiplies that by a little
//! more than the one before, so a forecast from small forests errs on the low side.

use super::direction;
use super::rows::Order;
use super::sweep::{self, Sweep};
use crate::puzzle::forests::rules::{Forest, Herds};

/// Less work than this says nothing of how the work grows.
const LEAST_TELLING_WORK: u64 = 300;

/// Halving any count so often leaves one animal at most.
const MOST_HALVINGS: u32 = 14;

/// The work of reaching the level after so many meals. Finding that out takes up to `effort`.
pub fn work(forest: &Forest, from: Herds, meals: usize, mut effort: u64) -> u64 {
    let order = Order::new(direction::choose(&forest.casts, from.compact()));
    let (mut works, mut forecast) = ([0; 3], 0);
    for halvings in (1..=MOST_HALVINGS).rev() {
        let smaller = Herds(from.0.map(|count| count.div_ceil(1 << halvings)));
        let sweep = Sweep::new(order.row_of(smaller.compact()), sweep::meals(forest, &order));
        let Some(work) = work_of(sweep, &order, meals >> halvings, effort) else { break };
        effort -= work;
        works = [works[1], works[2], work];
        if works[0] >= LEAST_TELLING_WORK {
            // The slower of the last two doublings is taken to go on.
            let grown = |[before, after]: [u64; 2]| {
                (0..halvings).fold(work, |work, _| work.saturating_mul(after) / before.max(1))
            };
            forecast = grown([works[0], works[1]]).min(grown([works[1], works[2]]));
        }
    }
    forecast
}

/// `None` if it is more than `most`.
fn work_of(mut sweep: Sweep, order: &Order, mut levels: usize, most: u64) -> Option<u64> {
    let mut work = 0;
    while levels > 0 && !sweep.level.is_empty() {
        work += sweep.work();
        if work > most {
            return None;
        }
        levels -= usize::from(sweep.advance(order));
    }
    Some(work)
}
