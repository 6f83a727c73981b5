//! Makes the next level from a level, one meal at a time, so that the work can pause in between.

use super::direction;
use super::rows::{Order, Row, Shift};
use crate::puzzle::forest::meal::MealRule;
use crate::puzzle::forest::rulebook::Forest;

pub fn meals(forest: &Forest, order: &Order) -> Vec<Shift> {
    let shift = |&rule: &MealRule| {
        order.shift(std::array::from_fn(|kind| rule.takes(kind)), direction::change(rule))
    };
    forest.rules.iter().map(shift).collect()
}

pub struct Sweep {
    pub level: Vec<Row>,
    /// The meals, or on the way back the meals undone.
    pub shifts: Vec<Shift>,
    /// How many of those the level has been through, and the next level as far as they have made it.
    done: usize,
    next: Vec<Row>,
    /// Room for a merge. Just after a level has been made, it holds the level before.
    spare: Vec<Row>,
}

impl Sweep {
    pub fn new(first: Row, shifts: Vec<Shift>) -> Self {
        Self { level: vec![first], shifts, done: 0, next: Vec::new(), spare: Vec::new() }
    }

    /// What the next [`advance`](Self::advance) costs, in rows.
    pub fn work(&self) -> u64 {
        self.level.len().max(self.next.len()).max(1) as u64
    }

    pub fn rows_made(&self) -> usize {
        self.next.len()
    }

    /// Takes the level through one more shift. Returns true if that has made the next level, which
    /// is then the level.
    pub fn advance(&mut self, order: &Order) -> bool {
        order.merge(&self.next, &self.level, &self.shifts[self.done], &mut self.spare);
        std::mem::swap(&mut self.next, &mut self.spare);
        self.done = (self.done + 1) % self.shifts.len();
        if self.done == 0 {
            std::mem::swap(&mut self.level, &mut self.next);
            std::mem::swap(&mut self.next, &mut self.spare);
            self.next.clear();
        }
        self.done == 0
    }

    /// Call just after a level has been made.
    pub fn take_previous_level(&mut self) -> Vec<Row> {
        std::mem::take(&mut self.spare)
    }
}
