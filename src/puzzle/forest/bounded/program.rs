//! A strategy without its order, as an integer program.
//!
//! Its variables are the count of each kind at the end, and then how often each meal happens. Its
//! equations say that each count at the end is that at the start, with every meal's change added.

use crate::puzzle::forest::meal::MOST_MEALS;
use crate::puzzle::forest::rulebook::Forest;
use crate::puzzle::forest::targets::Target;
use crate::puzzle::herds::{Herds, MOST_KINDS};
use crate::search::Puzzle;

pub const MOST_VARIABLES: usize = MOST_KINDS + MOST_MEALS;

/// The upper limit of a variable that has none.
const ENDLESS: i64 = i64::MAX;

/// The variable for how often a meal happens.
pub fn times_of(meal: usize) -> usize {
    MOST_KINDS + meal
}

pub struct Program {
    pub start: [i64; MOST_KINDS],
    /// For each meal, what it does to each count, and what it costs.
    pub changes: Vec<[i64; MOST_KINDS]>,
    pub costs: Vec<i64>,
}

impl Program {
    pub fn new(forest: &Forest, from: Herds) -> Self {
        let change = |&meal| std::array::from_fn(|kind| forest.rule(meal).change(kind).into());
        Self {
            start: from.0.map(i64::from),
            changes: forest.moves().iter().map(change).collect(),
            costs: forest.moves().iter().map(|&meal| forest.cost(meal).into()).collect(),
        }
    }

    pub fn variables(&self) -> usize {
        times_of(self.costs.len())
    }

    pub fn cost_of(&self, values: &[i64]) -> i128 {
        let times = &values[MOST_KINDS..];
        self.costs
            .iter()
            .zip(times)
            .map(|(&cost, &times)| i128::from(cost) * i128::from(times))
            .sum()
    }
}

/// The least and the most that each variable may be.
#[derive(Clone)]
pub struct Limits {
    pub least: Vec<i64>,
    pub most: Vec<i64>,
}

/// A variable, and a limit for it.
#[derive(Clone, Copy)]
pub enum Condition {
    AtLeast(usize, i64),
    AtMost(usize, i64),
}

impl Condition {
    pub fn opposite(self) -> Self {
        match self {
            Self::AtLeast(variable, limit) => Self::AtMost(variable, limit - 1),
            Self::AtMost(variable, limit) => Self::AtLeast(variable, limit + 1),
        }
    }
}

impl Limits {
    pub fn new(program: &Program, target: Target) -> Self {
        let variables = program.variables();
        let mut limits = Self { least: vec![0; variables], most: vec![ENDLESS; variables] };
        for (kind, count) in target.into_iter().enumerate() {
            if let Some(count) = count {
                (limits.least[kind], limits.most[kind]) = (count.into(), count.into());
            }
        }
        limits
    }

    pub fn is_fixed(&self, variable: usize) -> bool {
        self.least[variable] == self.most[variable]
    }

    pub fn allows(&self, variable: usize, value: i64) -> bool {
        (self.least[variable]..=self.most[variable]).contains(&value)
    }

    /// `None` if that leaves the variable no value.
    pub fn with(mut self, condition: Condition) -> Option<Self> {
        let variable = match condition {
            Condition::AtLeast(variable, limit) => {
                self.least[variable] = self.least[variable].max(limit);
                variable
            }
            Condition::AtMost(variable, limit) => {
                self.most[variable] = self.most[variable].min(limit);
                variable
            }
        };
        (self.least[variable] <= self.most[variable]).then_some(self)
    }

    /// The parts in which one of the conditions holds, which do not overlap, and the part in which
    /// none does.
    pub fn split(
        self,
        conditions: impl IntoIterator<Item = Condition>,
    ) -> (Vec<Self>, Option<Self>) {
        let (mut parts, mut rest) = (Vec::new(), self);
        for condition in conditions {
            parts.extend(rest.clone().with(condition));
            match rest.with(condition.opposite()) {
                Some(smaller) => rest = smaller,
                None => return (parts, None),
            }
        }
        (parts, Some(rest))
    }
}
