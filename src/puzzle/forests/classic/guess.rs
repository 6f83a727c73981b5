//! Who can be left in a small forest, and how.

use super::frontier::solve;
use super::rules::{Forest, Meal};
use crate::search::Puzzle;
use crate::vocabulary::Winners;

/// Each species that a best strategy leaves, by its place, with the numbers of that strategy's meals.
pub fn winners(counts: &[u32]) -> Winners {
    let Ok(start) = counts.try_into().map(Forest) else { return Vec::new() };
    let winner = |ending: Forest| {
        Some((ending.counts().iter().position(|&count| count > 0)?, meals_between(start, ending)))
    };
    solve(start).endings.into_iter().filter_map(winner).collect()
}

/// The solver has a strategy for only the first of its endings, so this asks it again after each meal.
fn meals_between(mut forest: Forest, ending: Forest) -> Vec<usize> {
    let mut meals = Vec::new();
    loop {
        let keeps_it_in_reach = |meal: Meal| {
            let next = forest.apply(forest, meal).ok()?;
            solve(next).endings.contains(&ending).then_some((meal, next))
        };
        let Some((meal, next)) = Meal::ALL.into_iter().find_map(keeps_it_in_reach) else {
            return meals;
        };
        meals.push(meal as usize);
        forest = next;
    }
}
