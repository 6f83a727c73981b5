//! Depth-first search: last in, first out. Its path is legal, but need not be the shortest.

use super::open_list::OpenList;
use super::puzzle::Puzzle;
use super::tree::{Id, Node, ROOT, Tree, Visit};

/// A stack from which siblings leave in the order in which they came, so that the puzzle's first
/// move is followed first.
pub(super) struct Stack {
    ids: Vec<Id>,
    /// Where the children of the last state taken begin.
    siblings: usize,
}

impl Stack {
    pub fn new() -> Self {
        Self { ids: vec![ROOT], siblings: 0 }
    }

    pub fn push(&mut self, id: Id) {
        self.ids.push(id);
    }

    pub fn pop(&mut self) -> Option<Id> {
        self.ids[self.siblings..].reverse();
        let id = self.ids.pop();
        self.siblings = self.ids.len();
        id
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn make_room(&mut self, more: usize) -> bool {
        self.ids.try_reserve(more).is_ok()
    }
}

pub(super) struct Dfs {
    stack: Stack,
}

impl Dfs {
    pub fn new() -> Self {
        Self { stack: Stack::new() }
    }
}

impl<P: Puzzle> OpenList<P> for Dfs {
    fn offer(&mut self, puzzle: &P, tree: &mut Tree<P::State>, child: Node<P::State>) {
        if let Visit::New(id) = tree.visit(puzzle, child) {
            self.stack.push(id);
        }
    }

    fn take(&mut self) -> Option<Id> {
        self.stack.pop()
    }

    fn waiting(&self) -> usize {
        self.stack.len()
    }

    fn make_room(&mut self, more: usize) -> bool {
        self.stack.make_room(more)
    }
}
