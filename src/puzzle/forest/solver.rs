//! What the solvers of a forest have in common.

use super::meal::Meal;
use crate::puzzle::solution::Solution;

/// What a command reports of a solver's work.
#[derive(Clone, Copy)]
pub struct Effort {
    pub is_bounded: bool,
    /// The forests on all levels but the last, and on all. The bounded solver adds its branches.
    pub expanded: u64,
    pub reached: u64,
    /// A solver that gave up with some of its budget left did so for want of memory.
    pub has_budget_left: bool,
}

impl Effort {
    pub fn of_a_frontier(levels: &[u64], has_budget_left: bool) -> Self {
        let reached = levels.iter().sum();
        let expanded = reached - levels.last().unwrap_or(&0);
        Self { is_bounded: false, expanded, reached, has_budget_left }
    }
}

pub trait ForestSolver {
    /// Does about so much more work. Returns the solution once it has finished.
    fn work_for(&mut self, work: u64) -> Option<Solution<Meal>>;

    /// The work so far, which is what a budget limits.
    fn work(&self) -> u64;

    fn effort(&self) -> Effort;

    /// How many forests each level has.
    fn levels(&self) -> Vec<u64>;

    fn finish(&mut self) -> Solution<Meal> {
        self.work_for(u64::MAX).unwrap_or_else(Solution::gave_up)
    }
}
