//! What the solvers for a file's forest have in common.

use super::rules::{Forest, Herds, Meal};
use crate::search::Outcome;

/// The outcome, and every best ending. The meals of the outcome lead to the first.
pub type Found = (Outcome<Meal>, Vec<Herds>);

pub trait Explorer {
    /// Does about so much more work. Returns what was found, once it has finished.
    fn work_for(&mut self, work: u64) -> Option<Found>;

    fn forest(&self) -> &Forest;

    /// The work so far, which is what a budget limits.
    fn work(&self) -> u64;

    /// How many forests each level has.
    fn sizes(&self) -> &[u64];
}
