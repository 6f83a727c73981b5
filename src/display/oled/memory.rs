//! A copy of the panel's memory, and the fewest bytes that turn it into the next frame.
//!
//! The memory is a ring of 64 rows, shown from a movable start line. A frame that has scrolled by
//! a pixel is therefore the same ring but for one row, which lies in one page of eight.

use std::ops::Range;

use super::frame::{Frame, WIDTH};

pub(super) const PAGES: u8 = 8;

/// Beginning a new span costs two address bytes, two control bytes and three commands, so
/// unchanged columns are cheaper to send than to skip, up to this many.
const SPAN_COST: usize = 7;

#[derive(Clone)]
pub(super) struct Memory {
    columns: [u64; WIDTH],
    pub start_line: u8,
}

impl Memory {
    pub fn blank() -> Self {
        Self { columns: [0; WIDTH], start_line: 0 }
    }

    /// The memory that shows a frame. Rows that a short panel does not show stay as they are.
    pub fn showing(&self, frame: &Frame) -> Self {
        let start_line = frame.scroll % 64;
        let shown = frame.height.mask().rotate_left(start_line.into());
        let column = |x: usize| {
            self.columns[x] & !shown | frame.columns[x].rotate_left(start_line.into()) & shown
        };
        Self { columns: std::array::from_fn(column), start_line }
    }

    pub fn page(&self, page: u8) -> [u8; WIDTH] {
        self.columns.map(|column| column.to_le_bytes()[usize::from(page)])
    }
}

/// The spans of columns to send, to turn one page into another.
pub(super) fn changes(old: &[u8; WIDTH], new: &[u8; WIDTH]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for x in (0..WIDTH).filter(|&x| old[x] != new[x]) {
        match spans.last_mut() {
            Some(span) if x - span.end <= SPAN_COST => span.end = x + 1,
            _ => spans.push(x..x + 1),
        }
    }
    spans
}
