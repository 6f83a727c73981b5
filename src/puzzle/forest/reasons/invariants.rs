//! Weighted sums of the counts that no meal changes, or whose remainder none changes.

use crate::puzzle::forest::rulebook::Forest;
use crate::puzzle::forest::targets::Target;
use crate::puzzle::herds::{Herds, MOST_KINDS};

pub type Weights = [i64; MOST_KINDS];

pub fn sum(weights: Weights, counts: [impl Into<i64>; MOST_KINDS]) -> i64 {
    weights.into_iter().zip(counts).map(|(weight, count)| weight * count.into()).sum()
}

/// The part of a sum that comes from a target's fixed counts.
pub fn fixed_sum(weights: Weights, target: Target) -> i64 {
    sum(weights, target.map(Option::unwrap_or_default))
}

/// The less this is, the easier a sum is to check.
pub fn size(weights: Weights) -> (i64, usize) {
    (weights.iter().map(|weight| weight.abs()).sum(), weights.iter().filter(|&&it| it < 0).count())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invariant {
    pub weights: Weights,
    /// 0 if the sum itself never changes.
    pub modulo: i64,
}

impl Invariant {
    /// Each weight is replaced by the smallest one with the same remainder.
    fn new(weights: Weights, modulo: i64) -> Self {
        let smallest = |weight: i64| match weight.checked_rem_euclid(modulo) {
            Some(remainder) if 2 * remainder > modulo => remainder - modulo,
            remainder => remainder.unwrap_or(weight),
        };
        Self { weights: weights.map(smallest), modulo }
    }

    /// What is kept of a sum.
    pub fn remainder(self, sum: i64) -> i64 {
        sum.checked_rem_euclid(self.modulo).unwrap_or(sum)
    }

    /// The same invariant, with a sum that is not negative for these herds.
    fn upright(self, herds: Herds) -> Self {
        let sign = if sum(self.weights, herds.0) < 0 { -1 } else { 1 };
        Self { weights: self.weights.map(|weight| sign * weight), ..self }
    }
}

/// Every invariant of the forest follows from these.
pub fn all(forest: &Forest, from: Herds) -> Vec<Invariant> {
    generators(forest, &[]).into_iter().map(|invariant| invariant.upright(from)).collect()
}

/// The simplest that has one value at the start, and another at every ending that fits the target.
pub fn against(forest: &Forest, from: Herds, target: Target) -> Option<Invariant> {
    let free: Vec<_> = (0..MOST_KINDS).filter(|&kind| target[kind].is_none()).collect();
    let mut candidates = Vec::new();
    for invariant @ Invariant { weights, modulo } in generators(forest, &free) {
        candidates.push(invariant);
        let divisors = (2..modulo).filter(|divisor| modulo % divisor == 0);
        candidates.extend(divisors.map(|divisor| Invariant::new(weights, divisor)));
    }
    candidates
        .retain(|it| it.remainder(sum(it.weights, from.0) - fixed_sum(it.weights, target)) != 0);
    let simplest = candidates.into_iter().min_by_key(|it| (size(it.weights).0, it.modulo))?;
    Some(simplest.upright(from))
}

/// A weighted sum, and what each meal adds to it.
#[derive(Clone)]
struct Row {
    weights: Weights,
    changes: Vec<i64>,
}

/// Those that give no weight to the free kinds. It makes the matrix of changes diagonal by whole
/// steps, as for the Smith normal form. Each row's one entry is then its modulus.
fn generators(forest: &Forest, free: &[usize]) -> Vec<Invariant> {
    let row = |kind: usize| Row {
        weights: std::array::from_fn(|other| (other == kind).into()),
        changes: forest.rules.iter().map(|rule| rule.change(kind).into()).collect(),
    };
    let mut rows: Vec<_> =
        (0..forest.kind_count).filter(|it| !free.contains(it)).map(row).collect();
    let mut found = Vec::new();
    while let Some((place, column)) = smallest_entry(&rows) {
        let mut pivot = rows.remove(place);
        let entry = pivot.changes[column];
        for row in &mut rows {
            let times = row.changes[column] / entry;
            row.weights =
                std::array::from_fn(|kind| row.weights[kind] - times * pivot.weights[kind]);
            for (change, pivot) in row.changes.iter_mut().zip(&pivot.changes) {
                *change -= times * pivot;
            }
        }
        let mut is_diagonal = rows.iter().all(|row| row.changes[column] == 0);
        for other in (0..pivot.changes.len()).filter(|&other| other != column) {
            let times = pivot.changes[other] / entry;
            for row in rows.iter_mut().chain([&mut pivot]) {
                row.changes[other] -= times * row.changes[column];
            }
            is_diagonal &= pivot.changes[other] == 0;
        }
        if !is_diagonal {
            rows.push(pivot);
        } else if entry.abs() > 1 {
            found.push(Invariant::new(pivot.weights, entry.abs()));
        }
    }
    found.splice(..0, rows.iter().map(|row| Invariant::new(row.weights, 0)));
    while shrink_one(&mut found) {}
    found
}

/// The row and the column of the smallest entry that is not 0.
fn smallest_entry(rows: &[Row]) -> Option<(usize, usize)> {
    let entries =
        (0..rows.len()).flat_map(|row| (0..rows[row].changes.len()).map(move |it| (row, it)));
    let entry = |&(row, column): &(usize, usize)| rows[row].changes[column].abs();
    entries.filter(|place| entry(place) > 0).min_by_key(entry)
}

/// Gives one of them smaller weights, in such a way that together they still say the same.
fn shrink_one(invariants: &mut [Invariant]) -> bool {
    for place in 0..invariants.len() {
        let Invariant { weights, modulo } = invariants[place];
        let is_coprime = |&factor: &i64| (1..modulo).any(|inverse| factor * inverse % modulo == 1);
        let mut variants = vec![weights.map(|weight| -weight)];
        variants.extend((2..modulo).filter(is_coprime).map(|by| weights.map(|weight| by * weight)));
        for (_, other) in invariants.iter().enumerate().filter(|&(other, _)| other != place) {
            if invariants[place].remainder(other.modulo) == 0 {
                let added = |times: i64| {
                    std::array::from_fn(|kind| weights[kind] + times * other.weights[kind])
                };
                variants.extend((-1..=modulo.max(1)).map(added));
            }
        }
        let mut variants = variants.into_iter().map(|variant| Invariant::new(variant, modulo));
        if let Some(smaller) = variants.find(|it| size(it.weights) < size(weights)) {
            invariants[place] = smaller;
            return true;
        }
    }
    false
}
