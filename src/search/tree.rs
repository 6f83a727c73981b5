//! Every state that a search has met, each with the way that leads to it.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

/// A node's number. Nodes are numbered in the order in which they were found.
pub(super) type Id = u32;

pub(super) const ROOT: Id = 0;

/// No budget buys more states than this (some 2 GB), so a huge one cannot exhaust the memory.
pub(super) const MOST_STATES: usize = 25_000_000;

#[derive(Clone, Copy)]
pub(super) struct Node<S> {
    pub state: S,
    pub parent: Id,
    /// The place, in the puzzle's list of moves, of the move from the parent.
    pub via: u32,
    pub depth: u32,
}

pub(super) enum Visit {
    New(Id),
    Known(Id),
}

pub(super) struct Tree<S> {
    nodes: Vec<Node<S>>,
    ids: FxHashMap<S, Id>,
}

impl<S: Copy + Eq + Hash> Tree<S> {
    pub fn new(state: S) -> Self {
        let mut tree = Self { nodes: Vec::new(), ids: FxHashMap::default() };
        tree.visit(Node { state, parent: ROOT, via: 0, depth: 0 });
        tree
    }

    /// Adds the node, unless its state is in the tree already.
    #[inline]
    pub fn visit(&mut self, node: Node<S>) -> Visit {
        match self.ids.entry(node.state) {
            Entry::Occupied(known) => Visit::Known(*known.get()),
            Entry::Vacant(free) => {
                #[expect(clippy::cast_possible_truncation, reason = "MOST_STATES fits an Id")]
                let id = *free.insert(self.nodes.len() as Id);
                self.nodes.push(node);
                Visit::New(id)
            }
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The moves from the root to a node.
    pub fn path<M: Copy>(&self, mut id: Id, moves: &[M]) -> Vec<M> {
        let mut path = Vec::with_capacity(self[id].depth as usize);
        while id != ROOT {
            path.push(moves[self[id].via as usize]);
            id = self[id].parent;
        }
        path.reverse();
        path
    }
}

impl<S> Index<Id> for Tree<S> {
    type Output = Node<S>;

    fn index(&self, id: Id) -> &Node<S> {
        &self.nodes[id as usize]
    }
}

impl<S> IndexMut<Id> for Tree<S> {
    fn index_mut(&mut self, id: Id) -> &mut Node<S> {
        &mut self.nodes[id as usize]
    }
}
