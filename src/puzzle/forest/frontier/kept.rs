//! The levels that are kept for the way back, at even spaces from the start on.

use super::rows::Row;

/// When the levels have more rows than this, and than two levels, every other one is dropped.
const MOST_ROWS: usize = 250_000;

pub struct KeptLevels {
    levels: Vec<Vec<Row>>,
    /// The meals from one of them to the next.
    spacing: usize,
}

impl KeptLevels {
    pub fn new() -> Self {
        Self { levels: Vec::new(), spacing: 1 }
    }

    /// Keeps the level after so many meals, if it is one of those to keep.
    pub fn offer(&mut self, depth: usize, level: &[Row]) {
        if !depth.is_multiple_of(self.spacing) {
            return;
        }
        self.levels.push(level.into());
        if self.levels.iter().map(Vec::len).sum::<usize>() > MOST_ROWS.max(2 * level.len()) {
            self.levels = std::mem::take(&mut self.levels).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// The level after so many meals, if it was kept. Levels must be asked for from the last back.
    pub fn take(&mut self, depth: usize) -> Option<Vec<Row>> {
        depth.is_multiple_of(self.spacing).then(|| self.levels.pop().unwrap_or_default())
    }
}
