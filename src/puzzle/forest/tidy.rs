//! The same meals in any possible order reach the same ending, and some orders make a better tale.

use super::compact::{Compact, Counts};
use super::meal::{MOST_MEALS, Meal};
use crate::puzzle::fold::fold;
use crate::search::Puzzle;

/// The order that folds into the fewest runs, of those that always take the first meal that they can.
pub fn reordered(forest: &Compact, from: Counts, strategy: &[Meal]) -> Vec<Meal> {
    let mut times = [0; MOST_MEALS];
    for &meal in strategy {
        times[usize::from(meal.0)] += 1;
    }
    let mut preference: Vec<_> =
        forest.moves().iter().copied().filter(|&it| times[usize::from(it.0)] > 0).collect();
    let mut orders = Vec::new();
    for _ in 0..preference.len().min(6) {
        orders.extend(eagerly(forest, from, &preference, times));
        preference.rotate_left(1);
    }
    orders.push(strategy.into());
    orders.into_iter().min_by_key(|order| fold(order, 1).len()).unwrap_or_default()
}

/// `None` if at some point the meals that are left are all impossible.
fn eagerly(
    forest: &Compact,
    mut counts: Counts,
    preference: &[Meal],
    mut times: [u32; MOST_MEALS],
) -> Option<Vec<Meal>> {
    let mut order = Vec::new();
    while times.iter().any(|&left| left > 0) {
        let mut left = preference.iter().filter(|&&meal| times[usize::from(meal.0)] > 0);
        let (meal, next) = left.find_map(|&meal| Some((meal, forest.apply(counts, meal).ok()?)))?;
        times[usize::from(meal.0)] -= 1;
        order.push(meal);
        counts = next;
    }
    Some(order)
}
