//! The step from one forest of a row to the next.
//!
//! Swapping one meal of a strategy for another moves its forest by the difference of the two, so
//! the forests of a level lie in long unbroken rows along such a difference.

use super::rows::{Change, LANES};
use crate::puzzle::forest::compact::Counts;
use crate::puzzle::forest::meal::MealRule;
use crate::puzzle::herds::MOST_KINDS;

/// Any step gives the right answer. This is the one whose rows should be the longest.
pub fn choose(rules: &[MealRule], start: Counts) -> Change {
    let (rules, plenty) = possible(rules, start);
    let changes: Vec<_> = rules.iter().map(|&rule| change(rule)).collect();
    let difference = |a: &Change, b: &Change| -> Change { std::array::from_fn(|k| a[k] - b[k]) };
    let mut differences = Vec::new();
    for (i, one) in changes.iter().enumerate() {
        differences.extend(changes[..i].iter().map(|other| difference(one, other)));
    }
    differences.retain(|&it| it != [0; LANES]);
    let length = |step: &&Change| {
        let kinds = step.iter().zip(plenty).filter(|&(&by, _)| by != 0);
        let room = kinds.map(|(by, plenty)| plenty / u32::from(by.unsigned_abs())).min();
        room.unwrap_or(0) * 4 / step.iter().map(|by| u32::from(by.unsigned_abs())).sum::<u32>()
    };
    let Some(&step) = differences.iter().max_by_key(length) else {
        return [1, -1, 0, 0, 0, 0, 0, 0];
    };
    // A row must hold every forest of its level that lies on its line, so it takes the least step.
    for parts in [3, 2] {
        if step.iter().all(|by| by % parts == 0)
            && is_a_sum_of(step.map(|by| by / parts), &differences)
        {
            return step.map(|by| by / parts);
        }
    }
    step
}

pub fn change(rule: MealRule) -> Change {
    std::array::from_fn(|kind| rule.change(kind))
}

/// The meals that can ever happen, and roughly how many of each kind there can be.
fn possible(rules: &[MealRule], start: Counts) -> (Vec<MealRule>, [u32; MOST_KINDS]) {
    let (mut found, mut plenty) = (Vec::new(), start.map(u32::from));
    for _ in rules {
        for rule in rules {
            let times = plenty[rule.eater].min(plenty[rule.food]);
            if times > 0 && !found.contains(rule) {
                found.push(*rule);
                for kind in rule.becomes.kinds() {
                    plenty[kind] = plenty[kind].max(times) + times / 4;
                }
            }
        }
    }
    (found, plenty)
}

/// Whether whole multiples of the parts add up to the target, by Euclid's algorithm on each kind in turn.
fn is_a_sum_of(target: Change, parts: &[Change]) -> bool {
    let mut target = target.map(i64::from);
    let mut parts: Vec<_> = parts.iter().map(|part| part.map(i64::from)).collect();
    let less = |a: [i64; LANES], b: [i64; LANES], kind: usize| {
        std::array::from_fn(|k| a[k] - a[kind] / b[kind] * b[k])
    };
    for kind in 0..MOST_KINDS {
        let mut pivot = [0; LANES];
        for part in &mut parts {
            while part[kind] != 0 {
                (pivot, *part) = (*part, less(pivot, *part, kind));
            }
        }
        if pivot[kind] != 0 {
            target = less(target, pivot, kind);
        }
    }
    target == [0; LANES]
}
