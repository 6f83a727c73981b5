//! The one thing in which the searches differ.

use super::puzzle::Puzzle;
use super::tree::{Id, Node, Tree};

/// The states that wait to be expanded. A new frontier holds the root.
pub(super) trait OpenList<P: Puzzle> {
    /// Decides whether a successor joins the frontier.
    fn offer(&mut self, puzzle: &P, tree: &mut Tree<P::State>, child: Node<P::State>);

    /// The next state to look at, or `None` when there is none left to find.
    fn take(&mut self) -> Option<Id>;

    fn waiting(&self) -> usize;

    /// Returns false if there is no memory for so many more states to wait.
    fn make_room(&mut self, more: usize) -> bool;

    /// The cost of the way to a node, if the search goes by costs.
    fn cost(&self, _id: Id) -> Option<u32> {
        None
    }

    /// Whether a state at this depth is only tested, and not expanded.
    fn cuts_off(&self, _depth: u32) -> bool {
        false
    }
}
