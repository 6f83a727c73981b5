//! A*: the smallest f = g + h first. Ties go to the larger g, then to the earliest generated.

use std::collections::BinaryHeap;

use super::open_list::OpenList;
use super::puzzle::Puzzle;
use super::tree::{Id, Node, ROOT, Tree, Visit};

/// The heap yields the greatest. One number compares faster than three.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u128);

impl Rank {
    fn new(f: u32, g: u32, id: Id) -> Self {
        Self(u128::from(!f) << 64 | u128::from(g) << 32 | u128::from(!id))
    }

    #[expect(clippy::cast_possible_truncation, reason = "the id is the low 32 bits")]
    fn id(self) -> Id {
        !(self.0 as Id)
    }
}

pub(super) struct AStar {
    heap: BinaryHeap<Rank>,
    /// Whether each node waits. A node reached by a shorter way is pushed again, and the entry
    /// that this leaves behind ranks lower, so it surfaces only once the node is closed.
    open: Vec<bool>,
    waiting: usize,
}

impl AStar {
    pub fn new() -> Self {
        let root = Rank::new(0, 0, ROOT);
        Self { heap: BinaryHeap::from([root]), open: vec![true], waiting: 1 }
    }
}

impl<P: Puzzle> OpenList<P> for AStar {
    fn offer(&mut self, puzzle: &P, tree: &mut Tree<P::State>, child: Node<P::State>) {
        let id = match tree.visit(child) {
            Visit::New(id) => {
                self.open.push(false);
                id
            }
            Visit::Known(id) if child.depth < tree[id].depth => {
                tree[id] = child;
                id
            }
            Visit::Known(_) => return,
        };
        if !std::mem::replace(&mut self.open[id as usize], true) {
            self.waiting += 1;
        }
        let f = child.depth.saturating_add(puzzle.estimate(child.state));
        self.heap.push(Rank::new(f, child.depth, id));
    }

    fn take(&mut self) -> Option<Id> {
        loop {
            let id = self.heap.pop()?.id();
            if std::mem::take(&mut self.open[id as usize]) {
                self.waiting -= 1;
                return Some(id);
            }
        }
    }

    fn waiting(&self) -> usize {
        self.waiting
    }
}
