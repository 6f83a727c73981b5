//! Every state that a search has met, each with the way that leads to it.

use std::hash::Hash;
use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

use super::puzzle::Puzzle;

/// A node's number. Nodes are numbered in the order in which they were found.
pub(super) type Id = u32;

pub(super) const ROOT: Id = 0;

/// No budget buys more states than this (some 2 GB), so a huge one cannot exhaust the memory.
pub(super) const MOST_STATES: usize = 25_000_000;

/// Room for this many is made at once, which spares a small search most of its copying.
pub(super) const FIRST_NODES: usize = 2048;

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
    /// For each state that the puzzle numbers, one more than its id, or 0 if it has not been met.
    numbered: Vec<Id>,
    hashed: FxHashMap<S, Id>,
}

impl<S: Copy + Eq + Hash> Tree<S> {
    pub fn new(puzzle: &impl Puzzle<State = S>, state: S) -> Self {
        let numbered = vec![0; puzzle.numbers()];
        let nodes = Vec::with_capacity(numbered.len().min(FIRST_NODES));
        let mut tree = Self { nodes, numbered, hashed: FxHashMap::default() };
        tree.visit(puzzle, Node { state, parent: ROOT, via: 0, depth: 0 });
        tree
    }

    /// Adds the node, unless its state is in the tree already.
    #[inline]
    pub fn visit(&mut self, puzzle: &impl Puzzle<State = S>, node: Node<S>) -> Visit {
        // Most states have been met before, and this much is small enough to be inlined.
        let number = puzzle.number(node.state);
        match self.numbered.get(number) {
            Some(&slot) if slot > 0 => Visit::Known(slot - 1),
            _ => self.add_or_find_by_hash(number, node),
        }
    }

    #[inline(never)]
    fn add_or_find_by_hash(&mut self, number: usize, node: Node<S>) -> Visit {
        let slot = match self.numbered.get_mut(number) {
            Some(slot) => slot,
            None => self.hashed.entry(node.state).or_default(),
        };
        if let Some(id) = slot.checked_sub(1) {
            return Visit::Known(id);
        }
        #[expect(clippy::cast_possible_truncation, reason = "MOST_STATES fits an Id")]
        let id = self.nodes.len() as Id;
        *slot = id + 1;
        self.nodes.push(node);
        Visit::New(id)
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Returns false if there is no memory for so many more nodes.
    pub fn make_room(&mut self, more: usize) -> bool {
        let is_hashed = self.numbered.is_empty() || !self.hashed.is_empty();
        self.nodes.try_reserve(more).is_ok()
            && (!is_hashed || self.hashed.try_reserve(more).is_ok())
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
