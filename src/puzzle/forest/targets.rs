//! The sorts of ending that a forest may have.

use super::meal::MealRule;
use super::rulebook::Forest;
use crate::puzzle::herds::MOST_KINDS;

/// The count that each kind must end at, or `None` where any will do.
pub type Target = [Option<u32>; MOST_KINDS];

/// Every ending fits one of these. With no goal, there is one for each largest set of kinds that
/// can live in peace.
pub fn of(forest: &Forest) -> Vec<Target> {
    let kinds = forest.kind_count;
    if !forest.goal.is_empty() {
        let mut target: Target = std::array::from_fn(|kind| (kind >= kinds).then_some(0));
        for &(kind, count) in &forest.goal {
            target[kind] = Some(count);
        }
        return vec![target];
    }
    let eats_its_own = |kind| forest.rules.iter().any(|rule| rule.takes(kind) == 2);
    let has = |set: u32, kind: usize| set >> kind & 1 == 1;
    let is_at_peace = |set| {
        let can_happen =
            |it: &MealRule| it.eater != it.food && has(set, it.eater) && has(set, it.food);
        !forest.rules.iter().any(can_happen)
    };
    let mut targets = Vec::new();
    for set in (0..1 << kinds).filter(|&set| is_at_peace(set)) {
        // A kind that eats its own ends at one or at none, and those are two targets.
        let can_join =
            |kind| !has(set, kind) && !eats_its_own(kind) && is_at_peace(set | 1 << kind);
        if !(0..kinds).any(can_join) {
            let count =
                |kind| if has(set, kind) { eats_its_own(kind).then_some(1) } else { Some(0) };
            targets.push(std::array::from_fn(count));
        }
    }
    targets
}
