//! A level of the frontier as rows of forests, which a meal moves whole.

use crate::puzzle::forest::compact::Counts;
use crate::puzzle::herds::MOST_KINDS;

/// Eight counts of 16 bits are one vector, so the loops over them compile to vector instructions.
pub const LANES: usize = 8;

pub type Forest = [u16; LANES];
pub type Change = [i16; LANES];

/// The lane of a row's first forest that holds how many more follow it.
const MORE: usize = LANES - 1;

/// The bits for each part of a key. A count times a step's change is below 2^19, either way.
const KEY_BITS: u32 = 22;

/// Forests that lie one step apart. A level's rows are in the order of their keys, and do not touch.
#[derive(Clone, Copy)]
pub struct Row {
    key: i128,
    first: Forest,
}

impl Row {
    pub fn len(self) -> u64 {
        u64::from(self.first[MORE]) + 1
    }
}

/// A meal, or a meal undone.
pub struct Shift {
    needs: Forest,
    change: Change,
    key_change: i128,
}

/// How the forests of a level are put in order. A key is linear in the counts, so a meal adds the
/// same to every key. Its high bits say which line a forest is on, and its low bits where.
pub struct Order {
    step: Change,
    /// A kind that the step changes.
    pivot: usize,
    /// What the step adds to a key.
    stride: i32,
}

impl Order {
    pub fn new(step: Change) -> Self {
        let pivot = step.iter().position(|&by| by != 0).unwrap_or(0);
        let step = step.map(|by| by * step[pivot].signum());
        Self { step, pivot, stride: step[pivot].into() }
    }

    fn key(&self, counts: [i32; LANES]) -> i128 {
        let along = counts[self.pivot];
        // A level's total is fixed, so the last of the other kinds follows from the rest.
        let others = (0..MOST_KINDS).filter(|&kind| kind != self.pivot).take(MOST_KINDS - 2);
        let line = others.fold(0, |key, kind| {
            (key << KEY_BITS)
                + i128::from(counts[kind] * self.stride - along * i32::from(self.step[kind]))
        });
        (line << KEY_BITS) + i128::from(along)
    }

    pub fn row_of(&self, counts: Counts) -> Row {
        let first = std::array::from_fn(|kind| counts.get(kind).copied().unwrap_or(0));
        Row { key: self.key(first.map(i32::from)), first }
    }

    pub fn shift(&self, needs: Forest, change: Change) -> Shift {
        Shift { needs, change, key_change: self.key(change.map(i32::from)) }
    }

    /// The forest so many steps into a row. Counts wrap on the way, and end up in range.
    fn forest(&self, row: Row, steps: u16) -> Forest {
        std::array::from_fn(|k| {
            row.first[k].wrapping_add(self.step[k].cast_unsigned().wrapping_mul(steps))
        })
    }

    pub fn counts(&self, row: Row, steps: u16) -> Counts {
        let forest = self.forest(row, steps);
        std::array::from_fn(|kind| forest[kind])
    }

    fn last_key(&self, row: Row) -> i128 {
        row.key + i128::from(self.stride * i32::from(row.first[MORE]))
    }

    /// Whether every forest of a row has what a shift needs. Counts change steadily along a row,
    /// so its two ends tell.
    #[inline]
    fn all_have(&self, row: Row, needs: Forest) -> bool {
        let last = self.forest(row, row.first[MORE]);
        (0..LANES).fold(0, |short, k| short | needs[k].saturating_sub(row.first[k].min(last[k])))
            == 0
    }

    /// The part of a row that has what a shift needs. That is at most two of a kind, so it is
    /// either nothing or all but up to two forests at each end.
    #[inline(never)]
    fn trimmed(&self, row: Row, needs: Forest) -> Option<Row> {
        let has = |&steps: &u16| {
            self.forest(row, steps).iter().zip(needs).all(|(&has, needs)| has >= needs)
        };
        let more = row.first[MORE];
        let from = (0..=more.min(2)).find(has)?;
        let to = (from..=more).rev().find(has)?;
        let mut first = self.forest(row, from);
        first[MORE] = to - from;
        Some(Row { key: row.key + i128::from(self.stride * i32::from(from)), first })
    }

    /// Fills `merged` with the rows of `known`, and those of `level` after a shift.
    pub fn merge(&self, known: &[Row], level: &[Row], shift: &Shift, merged: &mut Vec<Row>) {
        merged.clear();
        // Rows are passed by reference, with their last lane read apart. A copy whose lane is read
        // gets split on the stack, which stalls the processor and doubles the time.
        let (mut known, mut reach) = (known, i128::MIN);
        for row in level {
            let trimmed;
            let row = if self.all_have(*row, shift.needs) {
                row
            } else {
                trimmed = self.trimmed(*row, shift.needs);
                let Some(trimmed) = &trimmed else { continue };
                trimmed
            };
            let key = row.key + shift.key_change;
            while let [earlier, later @ ..] = known
                && earlier.key <= key
            {
                self.append(earlier, earlier.first[MORE], merged, &mut reach);
                known = later;
            }
            let first = std::array::from_fn(|k| row.first[k].wrapping_add_signed(shift.change[k]));
            self.append(&Row { key, first }, row.first[MORE], merged, &mut reach);
        }
        for row in known {
            self.append(row, row.first[MORE], merged, &mut reach);
        }
    }

    /// Joins a row to the last one if they touch. `reach` is the last key that would touch it.
    #[inline]
    fn append(&self, row: &Row, more: u16, rows: &mut Vec<Row>, reach: &mut i128) {
        let own_reach = row.key + i128::from(self.stride * (i32::from(more) + 1));
        if row.key > *reach {
            rows.push(*row);
        } else if own_reach <= *reach {
            return;
        } else if let Some(last) = rows.last_mut() {
            let further = i32::try_from(own_reach - *reach).unwrap_or(0);
            let steps = if self.stride == 1 { further } else { further / self.stride };
            last.first[MORE] += u16::try_from(steps).unwrap_or(0);
        }
        *reach = own_reach;
    }

    /// Adds the forests of a row that none of the shifts applies to, up to a limit in all.
    pub fn stable(&self, row: Row, shifts: &[Shift], found: &mut Vec<Counts>, most: usize) {
        if shifts.iter().any(|shift| self.all_have(row, shift.needs)) {
            return;
        }
        let is_stable = |steps| {
            let forest = self.forest(row, steps);
            shifts
                .iter()
                .all(|shift| forest.iter().zip(shift.needs).any(|(&has, needs)| has < needs))
        };
        // All the forests that are two or more from both ends allow the same meals.
        let more = row.first[MORE];
        let middle = if more > 4 && !is_stable(2) { 2..more - 1 } else { 0..0 };
        let candidates =
            (0..middle.start).chain(middle.end..=more).filter(|&steps| is_stable(steps));
        found.extend(
            candidates.map(|steps| self.counts(row, steps)).take(most.saturating_sub(found.len())),
        );
    }

    /// A forest of a row that is in a level too.
    pub fn shared(&self, row: Row, level: &[Row]) -> Option<Counts> {
        let other = *level.get(level.partition_point(|&other| self.last_key(other) < row.key))?;
        let later = if other.key > row.key { other } else { row };
        (other.key <= self.last_key(row)).then(|| self.counts(later, 0))
    }
}
