//! What the solvers for a file's forest have in common.

use super::rules::{Forest, Herds, Meal};
use crate::search::Outcome;

#[derive(Clone)]
pub struct Found {
    pub outcome: Outcome<Meal>,
    /// The endings that are as good as the outcome's. Its meals lead to the first.
    pub endings: Vec<Herds>,
    pub may_have_more_endings: bool,
    /// Set if the outcome is not proved best: the least that any strategy could cost.
    pub bound: Option<usize>,
}

impl Found {
    /// The best outcome, with every best ending.
    pub fn proved(outcome: Outcome<Meal>, endings: Vec<Herds>) -> Self {
        Self { outcome, endings, may_have_more_endings: false, bound: None }
    }

    pub fn nothing() -> Self {
        Self::proved(Outcome::BudgetReached, Vec::new())
    }
}

pub trait Explorer {
    /// Does about so much more work. Returns what was found, once it has finished.
    fn work_for(&mut self, work: u64) -> Option<Found>;

    fn forest(&self) -> &Forest;

    /// The work so far, which is what a budget limits.
    fn work(&self) -> u64;

    /// How many forests each level has.
    fn sizes(&self) -> &[u64];
}
