//! Finds the cheapest meals that can be put into an order, by branch and bound.
//!
//! A branch is a set of limits, and nothing within them is cheaper than its rounded solution. The
//! cheapest branch is always taken first. If its solution is a strategy, that is proved best.
//! Otherwise the branch is split so that the solution drops out and no strategy does.

use std::collections::BTreeMap;

use super::order::{self, Failure, Run, Steps};
use super::program::{Condition, Limits, Program, times_of};
use super::rounding::{self, Rounded};
use super::scarcity::{self, PLENTY, Step, in_use};
use crate::puzzle::forest::rulebook::Forest;
use crate::puzzle::forest::targets;
use crate::puzzle::herds::{Herds, MOST_KINDS};

/// The cost is multiplied by this, and 1 is added for each meal, so that of two ways to one ending
/// the shorter wins. No cheapest solution has as many meals.
const COST_SCALE: i64 = 1 << 32;

/// Solving a program takes about as long as so many rows of the frontier.
const WORK_OF_A_PROGRAM: u64 = 500;

/// An ending is left in doubt when so many sets of meals for it have had no order.
const MOST_FAILURES: u32 = 8;

struct Branch {
    limits: Limits,
    solution: Rounded,
}

pub struct Branching {
    program: Program,
    steps: Steps,
    /// By their scaled cost, and then the oldest first.
    open: BTreeMap<(i128, u64), Branch>,
    /// The least cost that has been reached, and a strategy for each ending found at that cost.
    pub cost: Option<usize>,
    pub endings: BTreeMap<[u32; MOST_KINDS], Vec<Run>>,
    /// The least cost of a solution that was dropped though it may have an order.
    doubt: Option<usize>,
    failures: BTreeMap<[u32; MOST_KINDS], u32>,
    /// How many programs have been solved, and how many of those have been split.
    pub solved: u64,
    pub split: u64,
    pub work: u64,
}

fn unscaled(cost: i128) -> usize {
    usize::try_from(cost / i128::from(COST_SCALE)).unwrap_or(0)
}

impl Branching {
    pub fn new(forest: &Forest, from: Herds) -> Self {
        let mut program = Program::new(forest, from);
        for cost in &mut program.costs {
            *cost = *cost * COST_SCALE + 1;
        }
        let forward: Vec<_> = forest.rules.iter().map(|&rule| Step::of(rule)).collect();
        let mut branching = Self {
            program,
            steps: Steps { backward: forward.iter().map(|step| step.undone()).collect(), forward },
            open: BTreeMap::new(),
            cost: None,
            endings: BTreeMap::new(),
            doubt: None,
            failures: BTreeMap::new(),
            solved: 0,
            split: 0,
            work: 0,
        };
        for target in targets::of(forest) {
            branching.add(Limits::new(&branching.program, target));
        }
        branching
    }

    fn cheapest_open(&self) -> Option<usize> {
        self.open.first_key_value().map(|(&(cost, _), _)| unscaled(cost))
    }

    /// No strategy that has not been found costs less. `None` if there can be none.
    pub fn bound_of_the_rest(&self) -> Option<usize> {
        self.cheapest_open().into_iter().chain(self.doubt).min()
    }

    /// Whether a branch is left that could beat or match the best so far.
    pub fn has_more(&self) -> bool {
        self.cheapest_open().is_some_and(|open| self.cost.is_none_or(|cost| open <= cost))
    }

    /// Deals with the cheapest branch.
    pub fn step(&mut self) {
        let Some(((cost, _), Branch { limits, solution })) = self.open.pop_first() else { return };
        self.split += 1;
        let parts = if let Some(blame) = solution.blame {
            let (moved, unmoved) = limits.split([blame]);
            unmoved.into_iter().chain(moved).collect()
        } else if let Some(parts) = self.split_by_a_shortage(&limits, &solution.values) {
            parts
        } else {
            self.try_to_order(limits, &solution.values, unscaled(cost))
        };
        for part in parts {
            self.add(part);
        }
    }

    fn add(&mut self, limits: Limits) {
        self.solved += 1;
        self.work += WORK_OF_A_PROGRAM;
        if let Some(solution) = rounding::solve(&self.program, &limits) {
            let key = (self.program.cost_of(&solution.values), self.solved);
            self.open.insert(key, Branch { limits, solution });
        }
    }

    /// A meal must be possible on the way from the start, and again, undone, on the way back from
    /// the ending. If one is not, a strategy must do without it, use a meal that helps, or have more
    /// of a scarce kind at its end.
    fn split_by_a_shortage(&self, limits: &Limits, values: &[i64]) -> Option<Vec<Limits>> {
        let (ending, times) = values.split_at(MOST_KINDS);
        let mut ways_out = Vec::new();
        let shortage = scarcity::find(&self.steps.forward, &self.program.start, in_use(times))
            .or_else(|| {
                let scarce = (0..MOST_KINDS).filter(|&kind| ending[kind] < PLENTY.into());
                ways_out.extend(scarce.map(|kind| Condition::AtLeast(kind, ending[kind] + 1)));
                scarcity::find(&self.steps.backward, ending, in_use(times))
            })?;
        ways_out.extend(shortage.ways_out().map(|meal| Condition::AtLeast(times_of(meal), 1)));
        let (mut parts, rest) = limits.clone().split(ways_out);
        let without = |rest: Limits, meal| rest.with(Condition::AtMost(times_of(meal), 0));
        parts.extend(rest.and_then(|rest| shortage.impossible().try_fold(rest, without)));
        Some(parts)
    }

    /// Counts a failure to reach an ending. Returns whether other meals are still worth a try.
    fn fails_again(&mut self, ending: [u32; MOST_KINDS]) -> bool {
        let failures = self.failures.entry(ending).or_default();
        *failures += 1;
        *failures <= MOST_FAILURES
    }

    fn try_to_order(&mut self, limits: Limits, values: &[i64], cost: usize) -> Vec<Limits> {
        let (ending, times) = values.split_at(MOST_KINDS);
        let counts = std::array::from_fn(|kind| ending[kind].try_into().unwrap_or(0));
        if !self.endings.contains_key(&counts) {
            let ends = [self.program.start, counts.map(i64::from)];
            match order::find(&self.steps, ends, times, &mut self.work) {
                Ok(runs) => {
                    self.cost = Some(cost);
                    self.endings.insert(counts, runs);
                }
                Err(Failure::NoOrder) if self.fails_again(counts) => {
                    // Every other solution costs as much or more, so it has more of some meal.
                    let more = |(meal, times)| Condition::AtLeast(times_of(meal), times + 1);
                    return limits.split(times.iter().copied().enumerate().map(more)).0;
                }
                Err(_) => self.doubt = self.doubt.or(Some(cost)),
            }
        }
        let differs = |kind: usize| {
            [Condition::AtMost(kind, ending[kind] - 1), Condition::AtLeast(kind, ending[kind] + 1)]
        };
        limits.split((0..MOST_KINDS).flat_map(differs)).0
    }
}
