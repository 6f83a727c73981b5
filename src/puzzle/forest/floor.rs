//! A limit on what any forest must still cost, which takes only a weighted sum to work out.

use crate::puzzle::herds::{Herds, MOST_KINDS};

/// The cost is at least the weighted sum less `at_the_end`, divided by `pace`.
#[derive(Clone, Copy)]
pub struct Floor {
    pub weights: [i64; MOST_KINDS],
    pub at_the_end: i64,
    pub pace: i64,
}

impl Floor {
    pub fn allows(self, Herds(counts): Herds, cost: usize) -> bool {
        let sum: i64 =
            self.weights.iter().zip(counts).map(|(weight, count)| weight * i64::from(count)).sum();
        sum - self.at_the_end <= i64::try_from(cost).unwrap_or(i64::MAX).saturating_mul(self.pace)
    }
}
