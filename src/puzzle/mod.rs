//! The rules of the puzzles, and their solvers.

pub(crate) mod crossing;
pub(crate) mod fold;
pub mod forest;
pub(crate) mod grades;
mod herds;
pub(crate) mod limits;
pub mod river;
mod side;
mod solution;

pub(crate) use herds::{Herds, MOST_KINDS};
pub(crate) use side::Side;
pub(crate) use solution::{SEARCH_BUDGET, Solution, Solver, Status};
