//! A*, uniform cost and greedy search: the smallest f first, where f is g + h, g alone or h alone.
//! Ties go to the larger g, then to the earliest generated.

use std::collections::BinaryHeap;

use super::Algorithm;
use super::open_list::OpenList;
use super::puzzle::Puzzle;
use super::tree::{FIRST_NODES, Id, Node, ROOT, Tree, Visit};

/// The heap yields the greatest. One number compares faster than three.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u128);

impl Rank {
    fn new(f: u64, g: u32, id: Id) -> Self {
        Self(u128::from(!f) << 64 | u128::from(g) << 32 | u128::from(!id))
    }

    #[expect(clippy::cast_possible_truncation, reason = "the id is the low 32 bits")]
    fn id(self) -> Id {
        !(self.0 as Id)
    }
}

#[derive(Clone, Copy)]
struct Label {
    /// The cost of the best way found to the node.
    g: u32,
    /// A node reached by a cheaper way is pushed again, and the entry that this leaves behind
    /// ranks lower, so it surfaces only once the node is closed.
    is_open: bool,
}

pub(super) struct BestFirst {
    pub algorithm: Algorithm,
    /// The best rank that waits, if it came since the last was taken. The next to be taken is most
    /// often one of the newest, which is so spared its way through the heap.
    best: Option<Rank>,
    heap: BinaryHeap<Rank>,
    /// By node.
    labels: Vec<Label>,
    waiting: usize,
}

impl BestFirst {
    pub fn new(algorithm: Algorithm) -> Self {
        let (best, heap) = (Some(Rank::new(0, 0, ROOT)), BinaryHeap::with_capacity(FIRST_NODES));
        let mut labels = Vec::with_capacity(FIRST_NODES);
        labels.push(Label { g: 0, is_open: true });
        Self { algorithm, best, heap, labels, waiting: 1 }
    }

    /// Offers a successor whose f follows from its g.
    #[inline]
    pub fn offer_by<P: Puzzle>(
        &mut self,
        puzzle: &P,
        tree: &mut Tree<P::State>,
        child: Node<P::State>,
        f: impl FnOnce(u32) -> u64,
    ) {
        let step = puzzle.moves()[child.via as usize];
        let g = self.labels[child.parent as usize].g.saturating_add(puzzle.cost(step));
        let id = match tree.visit(puzzle, child) {
            Visit::New(id) => {
                self.labels.push(Label { g, is_open: false });
                id
            }
            Visit::Known(id)
                if g < self.labels[id as usize].g && self.algorithm != Algorithm::Greedy =>
            {
                tree[id] = child;
                id
            }
            Visit::Known(_) => return,
        };
        let before = std::mem::replace(&mut self.labels[id as usize], Label { g, is_open: true });
        self.waiting += usize::from(!before.is_open);
        let rank = Rank::new(f(g), g, id);
        if self.best.as_ref().or(self.heap.peek()).is_some_and(|best| *best > rank) {
            self.heap.push(rank);
        } else if let Some(second) = self.best.replace(rank) {
            self.heap.push(second);
        }
    }
}

impl<P: Puzzle> OpenList<P> for BestFirst {
    #[inline]
    fn offer(&mut self, puzzle: &P, tree: &mut Tree<P::State>, child: Node<P::State>) {
        let algorithm = self.algorithm;
        self.offer_by(puzzle, tree, child, |g| match algorithm {
            Algorithm::Ucs => g.into(),
            Algorithm::Greedy => puzzle.estimate(child.state).into(),
            _ => u64::from(g) + u64::from(puzzle.estimate(child.state)),
        });
    }

    #[inline]
    fn take(&mut self) -> Option<Id> {
        loop {
            let id = self.best.take().or_else(|| self.heap.pop())?.id();
            if std::mem::take(&mut self.labels[id as usize].is_open) {
                self.waiting -= 1;
                return Some(id);
            }
        }
    }

    fn waiting(&self) -> usize {
        self.waiting
    }

    fn make_room(&mut self, more: usize) -> bool {
        self.heap.try_reserve(more).is_ok() && self.labels.try_reserve(more).is_ok()
    }

    fn cost(&self, id: Id) -> Option<u32> {
        Some(self.labels[id as usize].g)
    }
}
