//! Who can be left in a small forest, and how.

use super::listing::Winners;
use crate::puzzle::Herds;
use crate::puzzle::forest::classic::frontier::Frontier;

/// Each species that a best strategy leaves, by its place, with the numbers of that strategy's meals.
pub fn winners(counts: &[u32]) -> Winners {
    let last = Frontier::new(Herds::new(counts).into()).last_level();
    let winner = |ending: Herds| {
        let meals = last.strategy(ending).into_iter().map(|meal| meal.0.into()).collect();
        Some((ending.0.iter().position(|&count| count > 0)?, meals))
    };
    last.endings().into_iter().filter_map(winner).collect()
}
