//! The few rectangles that turn one frame into another.

use std::ops::Range;

use super::frame::Frame;

/// A new rectangle costs only 11 bytes, but six writes, which take about as long as this many pixels.
const PATCH_COST: usize = 150;

/// Changes in one row that are further apart than this belong to different rectangles.
const WIDEST_GAP: usize = 48;

/// Rows are compared this many pixels at a time. Every width is a multiple of it.
const CHUNK: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Patch {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Patch {
    fn area(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    fn joined(&self, other: &Self) -> Self {
        let cover = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: cover(&self.columns, &other.columns), rows: cover(&self.rows, &other.rows) }
    }
}

pub(super) fn between(old: &Frame, new: &Frame) -> Vec<Patch> {
    let mut patches: Vec<Patch> = Vec::new();
    for y in (0..new.height()).filter(|&y| old.row(y) != new.row(y)) {
        for columns in changed_spans(old.row(y), new.row(y)) {
            let span = Patch { columns, rows: y..y + 1 };
            let is_cheaper_joined = |patch: &&mut Patch| {
                patch.joined(&span).area() <= patch.area() + span.area() + PATCH_COST
            };
            match patches.iter_mut().rev().take(4).find(is_cheaper_joined) {
                Some(patch) => *patch = patch.joined(&span),
                None => patches.push(span),
            }
        }
    }
    patches
}

fn changed_spans(old: &[u16], new: &[u16]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let chunks = old.as_chunks::<CHUNK>().0.iter().zip(new.as_chunks::<CHUNK>().0);
    for (x, (old, new)) in (0..).step_by(CHUNK).zip(chunks) {
        match spans.last_mut() {
            _ if old == new => {}
            Some(span) if x - span.end <= WIDEST_GAP => span.end = x + CHUNK,
            _ => spans.push(x..x + CHUNK),
        }
    }
    spans
}
