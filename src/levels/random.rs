//! A sequence of numbers that is the same on every machine, and in every release.

use std::ops::RangeInclusive;

use crate::story::dice::mix;

pub struct Random {
    seed: u64,
    drawn: u64,
}

impl Random {
    pub fn new(seeds: impl IntoIterator<Item = u32>) -> Self {
        Self { seed: seeds.into_iter().fold(0, |seed, n| mix(seed, n.into())), drawn: 0 }
    }

    pub fn drawn(&self) -> u64 {
        self.drawn
    }

    pub fn next(&mut self) -> u64 {
        self.drawn += 1;
        mix(self.seed, self.drawn)
    }

    /// `count` must not be 0.
    pub fn below(&mut self, count: usize) -> usize {
        usize::try_from(self.next() % count as u64).unwrap_or(0)
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = u64::from(range.end() - range.start()) + 1;
        range.start() + u32::try_from(self.next() % count).unwrap_or(0)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// The numbers below `count`, in any order.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        for last in (1..count).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}
