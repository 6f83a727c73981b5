//! Iterative deepening: depth-first search to depth 0, then 1, then 2, from the start each time.
//!
//! Each state's best depth is kept. The iteration before this one found every state above the
//! limit at its true depth, so a state is entered only along the move that first reached it: never
//! by a detour, which would hide a shortest path, and never twice, which would be exponential.

use super::dfs::Stack;
use super::open_list::OpenList;
use super::puzzle::Puzzle;
use super::tree::{Id, Node, ROOT, Tree, Visit};

pub(super) struct Iddfs {
    stack: Stack,
    limit: u32,
    /// An iteration that finds no new state has seen them all.
    found_new: bool,
}

impl Iddfs {
    pub fn new() -> Self {
        Self { stack: Stack::new(), limit: 0, found_new: true }
    }
}

impl<P: Puzzle> OpenList<P> for Iddfs {
    fn offer(&mut self, puzzle: &P, tree: &mut Tree<P::State>, child: Node<P::State>) {
        match tree.visit(puzzle, child) {
            Visit::New(id) => {
                self.found_new = true;
                self.stack.push(id);
            }
            Visit::Known(id) => {
                let best = tree[id];
                if (best.depth, best.parent, best.via) == (child.depth, child.parent, child.via) {
                    self.stack.push(id);
                }
            }
        }
    }

    fn take(&mut self) -> Option<Id> {
        self.stack.pop().or_else(|| {
            self.limit += 1;
            std::mem::take(&mut self.found_new).then_some(ROOT)
        })
    }

    fn waiting(&self) -> usize {
        self.stack.len()
    }

    fn make_room(&mut self, more: usize) -> bool {
        self.stack.make_room(more)
    }

    fn cuts_off(&self, depth: u32) -> bool {
        depth == self.limit
    }
}
