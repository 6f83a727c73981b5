//! The rules of the three puzzles.

mod crossing;
pub mod ferry;
pub(crate) mod fold;
pub mod forest;
mod narration;
pub mod river;
mod route;

use std::rc::Rc;

use crate::vocabulary::Exhibit;

/// Every puzzle, in the order of the menu.
pub(crate) fn exhibits() -> Vec<Rc<Exhibit>> {
    [forest::exhibit(), ferry::exhibit(), river::exhibit()].map(Rc::new).into()
}

/// The most seats that a boat may have.
pub const MOST_SEATS: u32 = 20;
