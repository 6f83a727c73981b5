//! The frontier for meals that each cost one animal: every forest after one meal, then after two, until one is stable.
//!
//! A level is kept as rows, so its cost goes by its rows and not by its forests. Only some levels
//! are kept. To find the strategy, meals are undone from the ending back to the last kept level,
//! where the two must share a forest, and from that forest to the kept level before, and so on.

mod direction;
mod kept;
mod rows;
mod sweep;

use super::compact::{Compact, Counts};
use super::meal::{Meal, MealRule};
use super::rulebook::Forest;
use super::solver::{Effort, ForestSolver};
use super::tidy;
use crate::puzzle::herds::Herds;
use crate::puzzle::solution::Solution;
use crate::search::Puzzle;
use kept::KeptLevels;
use rows::{Order, Row};
use sweep::{Sweep, meals};

/// The default budget, in rows taken through a meal. The slowest forests use it up in some 10 s.
pub const DEFAULT_BUDGET: u64 = 400_000_000;

/// A row has 32 bytes. These keep the whole search under 256 MB.
const MOST_ROWS_A_LEVEL: usize = 1_000_000;
const MOST_ROWS_UNDONE: usize = 1_500_000;
const MOST_ENDINGS: usize = 1_000_000;

enum Phase {
    /// Each level is made from the one before it, until one holds a stable forest.
    Forward,
    /// Meals are undone from the first ending, to find a strategy that leads there.
    Backward(WayBack),
    Finished(Solution<Meal>),
}

struct WayBack {
    endings: Vec<Counts>,
    /// The levels that have been undone since the last kept level was met.
    undone: Vec<Vec<Row>>,
    /// The meals from that kept level to the ending, the last first.
    meals: Vec<Meal>,
}

pub struct Frontier {
    forest: Compact,
    from: Counts,
    order: Order,
    sweep: Sweep,
    /// The number of meals that lead to the sweep's level.
    depth: usize,
    kept: KeptLevels,
    /// The number of forests on each level.
    sizes: Vec<u64>,
    /// The rows that have been taken through a meal, and the most that may be.
    work: u64,
    budget: u64,
    phase: Phase,
}

impl Frontier {
    pub fn new(forest: &Forest, from: Herds, budget: u64) -> Self {
        let from = from.compact();
        let order = Order::new(direction::choose(&forest.rules, from));
        let mut frontier = Self {
            forest: Compact(forest.clone()),
            from,
            sweep: Sweep::new(order.row_of(from), meals(forest, &order)),
            order,
            depth: 0,
            kept: KeptLevels::new(),
            sizes: Vec::new(),
            work: 0,
            budget,
            phase: Phase::Forward,
        };
        frontier.phase = frontier.reach_level();
        frontier
    }

    /// The phase after the sweep has made a level.
    fn after_level(&mut self) -> Phase {
        if let Phase::Backward(way) = std::mem::replace(&mut self.phase, Phase::Forward) {
            return self.undo_level(way);
        }
        self.depth += 1;
        self.reach_level()
    }

    /// Counts a new level, and turns back if it holds a stable forest.
    fn reach_level(&mut self) -> Phase {
        let (level, mut endings) = (&self.sweep.level, Vec::new());
        self.sizes.push(level.iter().map(|row| row.len()).sum());
        for &row in level {
            self.order.stable(row, &self.sweep.shifts, &mut endings, MOST_ENDINGS + 1);
        }
        if endings.is_empty() {
            self.kept.offer(self.depth, level);
            return Phase::Forward;
        } else if endings.len() > MOST_ENDINGS {
            return gave_up();
        }
        endings.sort_unstable();
        let undone = |&rule: &MealRule| {
            let needs = std::array::from_fn(|kind| rule.gives(kind));
            self.order.shift(needs, direction::change(rule).map(|by| -by))
        };
        let shifts = self.forest.0.rules.iter().map(undone).collect();
        self.sweep = Sweep::new(self.order.row_of(endings[0]), shifts);
        self.go_back(WayBack { endings, undone: Vec::new(), meals: Vec::new() })
    }

    /// One more meal has been undone. At a kept level, this fixes the meals from there on.
    fn undo_level(&mut self, mut way: WayBack) -> Phase {
        self.depth -= 1;
        way.undone.push(self.sweep.take_previous_level());
        if way.undone.iter().map(Vec::len).sum::<usize>() > MOST_ROWS_UNDONE {
            return gave_up();
        }
        let Some(kept) = self.kept.take(self.depth) else { return Phase::Backward(way) };
        let shared = self.sweep.level.iter().find_map(|&row| self.order.shared(row, &kept));
        let (mut counts, mut meals) = (shared.unwrap_or(self.from), Vec::new());
        self.sweep.level = vec![self.order.row_of(counts)];
        while let Some(later) = way.undone.pop() {
            // The meal that was eaten last is tried first, because runs of one meal make a shorter tale.
            for &meal in meals.last().copied().iter().chain(self.forest.moves()) {
                if let Ok(next) = self.forest.apply(counts, meal)
                    && self.order.shared(self.order.row_of(next), &later).is_some()
                {
                    meals.push(meal);
                    counts = next;
                    break;
                }
            }
        }
        way.meals.extend(meals.into_iter().rev());
        self.go_back(way)
    }

    /// Finishes if the way back has reached the start.
    fn go_back(&self, mut way: WayBack) -> Phase {
        if self.depth > 0 {
            return Phase::Backward(way);
        }
        way.meals.reverse();
        let strategy = tidy::reordered(&self.forest, self.from, &way.meals);
        Phase::Finished(Solution::best(
            strategy,
            way.endings.into_iter().map(Herds::from).collect(),
        ))
    }
}

/// Its work is counted in rows that are taken through a meal.
impl ForestSolver for Frontier {
    fn work_for(&mut self, rows: u64) -> Option<Solution<Meal>> {
        let pause = self.work.saturating_add(rows);
        loop {
            if let Phase::Finished(found) = &self.phase {
                return Some(found.clone());
            } else if self.work >= pause {
                return None;
            }
            self.work += self.sweep.work();
            if self.work > self.budget || self.sweep.rows_made() > MOST_ROWS_A_LEVEL {
                self.phase = gave_up();
            } else if self.sweep.advance(&self.order) {
                self.phase = self.after_level();
            }
        }
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn effort(&self) -> Effort {
        Effort::of_a_frontier(&self.sizes, self.work <= self.budget)
    }

    fn levels(&self) -> Vec<u64> {
        self.sizes.clone()
    }
}

fn gave_up() -> Phase {
    Phase::Finished(Solution::gave_up())
}
