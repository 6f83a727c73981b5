//! A* and greedy search with a user's estimate, which may be any number, in place of the puzzle's.

use super::Algorithm;
use super::best_first::BestFirst;
use super::open_list::OpenList;
use super::puzzle::Puzzle;
use super::tree::{Id, Node, Tree};

pub(crate) type Estimate<'a, S> = &'a dyn Fn(S) -> f64;

/// A number to twelve significant digits, which drops the noise of arithmetic on fractions. So
/// 0.4 * 3 equals 1.2, and 0.1 * 3 - 0.3 equals 0.
pub(crate) fn rounded(number: f64) -> f64 {
    if number.abs() < 1e-14 {
        return 0.0;
    }
    format!("{number:.11e}").parse().unwrap_or(number)
}

pub(super) struct Guided<'a, S> {
    pub list: &'a mut BestFirst,
    pub estimate: Estimate<'a, S>,
}

impl<P: Puzzle> OpenList<P> for Guided<'_, P::State> {
    fn offer(&mut self, puzzle: &P, tree: &mut Tree<P::State>, child: Node<P::State>) {
        let is_greedy = self.list.algorithm == Algorithm::Greedy;
        self.list.offer_by(puzzle, tree, child, |g| {
            let h = (self.estimate)(child.state).max(0.0);
            // The bits of numbers that are not negative are in the same order as the numbers.
            rounded(if is_greedy { h } else { f64::from(g) + h }).to_bits()
        });
    }

    fn take(&mut self) -> Option<Id> {
        OpenList::<P>::take(self.list)
    }

    fn waiting(&self) -> usize {
        OpenList::<P>::waiting(self.list)
    }

    fn make_room(&mut self, more: usize) -> bool {
        OpenList::<P>::make_room(self.list, more)
    }

    fn cost(&self, id: Id) -> Option<u32> {
        OpenList::<P>::cost(self.list, id)
    }
}
