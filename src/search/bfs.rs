//! Breadth-first search: first in, first out, so the first path to any state is a shortest one.

use std::collections::VecDeque;

use super::open_list::OpenList;
use super::puzzle::Puzzle;
use super::tree::{Id, Node, ROOT, Tree, Visit};

pub(super) struct Bfs {
    queue: VecDeque<Id>,
}

impl Bfs {
    pub fn new() -> Self {
        Self { queue: VecDeque::from([ROOT]) }
    }
}

impl<P: Puzzle> OpenList<P> for Bfs {
    fn offer(&mut self, puzzle: &P, tree: &mut Tree<P::State>, child: Node<P::State>) {
        if let Visit::New(id) = tree.visit(puzzle, child) {
            self.queue.push_back(id);
        }
    }

    fn take(&mut self) -> Option<Id> {
        self.queue.pop_front()
    }

    fn waiting(&self) -> usize {
        self.queue.len()
    }

    fn make_room(&mut self, more: usize) -> bool {
        self.queue.try_reserve(more).is_ok()
    }
}
