//! The frontier for any rules: every forest after one meal, then after two, until one is stable.
//!
//! A level is kept as rows, so its cost goes by its rows and not by its forests. Only some levels
//! are kept for the way back. From the ending, meals are undone down to the last of those, where
//! the two must share a forest, and so on to the start.

mod direction;
mod rows;
mod tidy;

use super::{Counts, Meal, Wood};
use crate::puzzle::forests::Cast;
use crate::search::{Outcome, Puzzle};
use rows::{Order, Row, Shift};

/// The rows taken through a meal by default, which is some 10 s at the slowest.
pub const DEFAULT_BUDGET: u64 = 400_000_000;

/// A row has 32 bytes. These keep the whole search under 256 MB.
const MOST_ROWS_A_LEVEL: usize = 1_000_000;
const MOST_ROWS_UNDONE: usize = 1_500_000;
const MOST_ENDINGS: usize = 1_000_000;

/// When the kept levels have more rows than this, and than two levels, every other one is dropped.
const ROWS_TO_KEEP: usize = 250_000;

pub struct Frontier {
    wood: Wood,
    from: Counts,
    order: Order,
    /// The meals, or on the way back the meals undone.
    shifts: Vec<Shift>,
    level: Vec<Row>,
    /// The next level as far as it is known, the shift that comes next, and room for a merge.
    next: Vec<Row>,
    shift: usize,
    spare: Vec<Row>,
    /// The meals that lead to `level`.
    meals: usize,
    /// The levels that are kept, which are this many meals apart from the start on.
    kept: Vec<Vec<Row>>,
    spacing: usize,
    /// On the way back, the levels that have been undone since the last kept one was met.
    undone: Vec<Vec<Row>>,
    /// The strategy from where the way back has got to, the last meal first.
    way_back: Vec<Meal>,
    endings: Vec<Counts>,
    /// The forests of each level.
    sizes: Vec<u64>,
    work: u64,
    budget: u64,
    outcome: Option<Outcome<Meal>>,
}

impl Frontier {
    /// `budget` is the most rows to take through a meal.
    pub fn new(wood: &Wood, from: Counts, budget: u64) -> Self {
        let casts = &wood.plan.casts;
        let order = Order::new(direction::choose(casts, from));
        let meal = |&cast: &Cast| {
            order.shift(std::array::from_fn(|kind| cast.takes(kind)), direction::change(cast))
        };
        let mut frontier = Self {
            wood: wood.clone(),
            from,
            shifts: casts.iter().map(meal).collect(),
            level: vec![order.row_of(from)],
            order,
            next: Vec::new(),
            shift: 0,
            spare: Vec::new(),
            meals: 0,
            kept: Vec::new(),
            spacing: 1,
            undone: Vec::new(),
            way_back: Vec::new(),
            endings: Vec::new(),
            sizes: Vec::new(),
            work: 0,
            budget,
            outcome: None,
        };
        frontier.arrive();
        frontier
    }

    /// Takes about so many more rows through a meal. Returns the outcome once there is one.
    pub fn work_for(&mut self, rows: u64) -> Option<Outcome<Meal>> {
        let pause = self.work.saturating_add(rows);
        while self.outcome.is_none() && self.work < pause {
            self.take_one_shift();
        }
        self.outcome.clone()
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// How many forests each level has.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    fn take_one_shift(&mut self) {
        self.work += self.level.len().max(self.next.len()).max(1) as u64;
        if self.work > self.budget || self.next.len() > MOST_ROWS_A_LEVEL {
            self.outcome = Some(Outcome::BudgetReached);
            return;
        }
        self.order.merge(&self.next, &self.level, &self.shifts[self.shift], &mut self.spare);
        std::mem::swap(&mut self.next, &mut self.spare);
        self.shift = (self.shift + 1) % self.shifts.len();
        if self.shift > 0 {
            return;
        }
        std::mem::swap(&mut self.level, &mut self.next);
        if self.endings.is_empty() {
            self.meals += 1;
            self.next.clear();
            self.arrive();
        } else {
            self.meals -= 1;
            self.undone.push(std::mem::take(&mut self.next));
            self.go_back();
        }
    }

    /// Counts a new level, and either keeps it or finds that it is the last.
    fn arrive(&mut self) {
        self.sizes.push(self.level.iter().map(|row| row.len()).sum());
        for &row in &self.level {
            self.order.stable(row, &self.shifts, &mut self.endings, MOST_ENDINGS + 1);
        }
        if self.endings.len() > MOST_ENDINGS {
            self.outcome = Some(Outcome::BudgetReached);
        } else if !self.endings.is_empty() {
            self.turn_back();
        } else if self.meals.is_multiple_of(self.spacing) {
            self.kept.push(self.level.clone());
            if self.kept.iter().map(Vec::len).sum::<usize>()
                > ROWS_TO_KEEP.max(2 * self.level.len())
            {
                self.kept = std::mem::take(&mut self.kept).into_iter().step_by(2).collect();
                self.spacing *= 2;
            }
        }
    }

    fn turn_back(&mut self) {
        self.endings.sort_unstable();
        let undone = |&cast: &Cast| {
            let needs = std::array::from_fn(|kind| (cast.becomes == kind).into());
            self.order.shift(needs, direction::change(cast).map(|by| -by))
        };
        self.shifts = self.wood.plan.casts.iter().map(undone).collect();
        self.level = vec![self.order.row_of(self.endings[0])];
        (self.next, self.spare) = (Vec::new(), Vec::new());
        if self.meals == 0 {
            self.finish();
        }
    }

    /// At a level that was kept, fixes the meals from there on.
    fn go_back(&mut self) {
        if self.undone.iter().map(Vec::len).sum::<usize>() > MOST_ROWS_UNDONE {
            self.outcome = Some(Outcome::BudgetReached);
        }
        if !self.meals.is_multiple_of(self.spacing) {
            return;
        }
        let kept = self.kept.pop().unwrap_or_default();
        let shared = self.level.iter().find_map(|&row| self.order.shared(row, &kept));
        let (mut forest, mut meals) = (shared.unwrap_or(self.from), Vec::new());
        self.level = vec![self.order.row_of(forest)];
        while let Some(later) = self.undone.pop() {
            // The meal before comes first, since runs make a shorter tale.
            for &meal in meals.last().copied().iter().chain(self.wood.moves()) {
                if let Ok(next) = self.wood.apply(forest, meal)
                    && self.order.shared(self.order.row_of(next), &later).is_some()
                {
                    meals.push(meal);
                    forest = next;
                    break;
                }
            }
        }
        self.way_back.extend(meals.into_iter().rev());
        if self.meals == 0 {
            self.finish();
        }
    }

    fn finish(&mut self) {
        if self.from == self.wood.start() {
            // A second frontier finds the same endings, so the first one's can stay.
            self.wood.endings.set(std::mem::take(&mut self.endings)).ok();
        }
        self.way_back.reverse();
        self.outcome =
            Some(Outcome::Solved(tidy::reordered(&self.wood, self.from, &self.way_back)));
    }
}
