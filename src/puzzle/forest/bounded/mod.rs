//! The solver for forests of any size: it finds a bound, and then a strategy that meets it.
//!
//! If it cannot, the frontier takes over, pruned by the bound. `docs/mathematics.md` has the method.

mod branching;
mod order;
mod program;
mod rounding;
mod scarcity;
mod simplex;
#[cfg(test)]
mod tests;

use super::floor::Floor;
use super::meal::Meal;
use super::plain_frontier::PlainFrontier;
use super::rulebook::Forest;
use super::solver::{Effort, ForestSolver};
use super::targets::{self, Target};
use crate::puzzle::herds::{Herds, MOST_KINDS};
use crate::puzzle::solution::{Solution, Status};
use crate::search::Puzzle;
use branching::Branching;
use program::{Limits, Program};
use simplex::Tableau;

/// The default budget, in rows of the frontier, which take about as long as its own work.
pub const DEFAULT_BUDGET: u64 = 100_000_000;

/// The work that branching may do for a first strategy, and after that for the endings that tie.
const MOST_WORK_OF_BRANCHING: u64 = 10_000_000;
const MOST_WORK_OF_TIES: u64 = 1_000_000;

/// Ties can run to millions.
pub const MOST_ENDINGS: usize = 32;

/// Playing with no plan is given up after so many meals for each animal.
const MEALS_FOR_AN_ANIMAL: usize = 4;

pub struct Bounded {
    forest: Forest,
    from: Herds,
    most_endings: usize,
    budget: u64,
    branching: Branching,
    /// The work at which branching stops.
    patience: u64,
    /// Once branching has failed: the frontier, and the answer if that fails too.
    fallback: Option<(PlainFrontier, Solution<Meal>)>,
}

impl Bounded {
    pub fn new(forest: &Forest, from: Herds, budget: u64, most_endings: usize) -> Self {
        Self {
            forest: forest.clone(),
            from,
            most_endings: if forest.goal.is_empty() { most_endings } else { 1 },
            budget,
            branching: Branching::new(forest, from),
            patience: budget.min(MOST_WORK_OF_BRANCHING),
            fallback: None,
        }
    }

    fn branch(&mut self) {
        let had_none = self.branching.endings.is_empty();
        self.branching.step();
        if had_none && !self.branching.endings.is_empty() {
            self.patience = self.budget.min(self.branching.work + MOST_WORK_OF_TIES);
        }
    }

    /// What branching has found, or else any strategy. Each is played through, as a check.
    fn best_so_far(&self) -> Solution<Meal> {
        let Self { forest, from, branching, .. } = self;
        let planned = branching.endings.values().next().map(|runs| order::unfold(runs));
        let play = |meals: Vec<Meal>| {
            let end =
                meals.iter().try_fold(*from, |herds, &meal| forest.apply(herds, meal).ok())?;
            forest.is_goal(end).then_some((meals, end))
        };
        let bound = branching.bound_of_the_rest();
        let played = match planned {
            None if bound.is_none() => return Solution::impossible(),
            None if branching.work > self.budget => None,
            None => play(self.unplanned()),
            Some(meals) => play(meals),
        };
        let Some((meals, end)) = played else {
            return Solution { bound, ..Solution::gave_up() };
        };
        let (cost, ties) = (forest.cost_of(&meals), branching.endings.keys().skip(1));
        Solution {
            status: Status::Solved,
            strategy: meals,
            endings: [end].into_iter().chain(ties.copied().map(Herds)).collect(),
            // With a goal, only one ending is looked for. Others may differ in a kind that it leaves open.
            may_have_more_endings: match forest.goal.len() {
                0 => bound.is_some_and(|it| it <= cost),
                fixed => fixed < forest.kind_count,
            },
            bound: bound.filter(|&bound| bound < cost),
        }
    }

    /// Keeps to each meal for as long as it is possible.
    fn unplanned(&self) -> Vec<Meal> {
        let (forest, mut herds, mut meals) = (&self.forest, self.from, Vec::new());
        while meals.len() < MEALS_FOR_AN_ANIMAL * self.from.total() as usize
            && !forest.is_goal(herds)
        {
            let mut choices = meals.last().into_iter().chain(forest.moves());
            let Some((meal, after)) =
                choices.find_map(|&it| Some((it, forest.apply(herds, it).ok()?)))
            else {
                break;
            };
            meals.push(meal);
            herds = after;
        }
        meals
    }

    fn pruned_frontier(&self, best: &Solution<Meal>) -> PlainFrontier {
        let Self { forest, from, .. } = self;
        let floors = targets::of(forest).into_iter().filter_map(|it| floor(forest, *from, it));
        let cost = best.moves().map_or(usize::MAX, |meals| forest.cost_of(meals));
        PlainFrontier::new(forest, *from, self.budget.saturating_sub(self.branching.work))
            .pruned(floors.collect(), cost)
    }
}

/// The dual of a target's program, which holds for every forest. `None` if the target is out of reach.
pub fn floor(forest: &Forest, from: Herds, target: Target) -> Option<Floor> {
    let program = Program::new(forest, from);
    let limits = Limits::new(&program, target);
    rounding::solve(&program, &limits)?;
    let Tableau { costs, denominator, .. } = Tableau::solved(&program, &limits)?;
    let weights: [i64; MOST_KINDS] = std::array::from_fn(|kind| -costs[kind]);
    let at_the_end = weights.iter().zip(&limits.least).map(|(weight, count)| weight * count).sum();
    Some(Floor { weights, at_the_end, pace: denominator })
}

impl ForestSolver for Bounded {
    fn work_for(&mut self, work: u64) -> Option<Solution<Meal>> {
        let pause = self.work().saturating_add(work);
        if let Some((frontier, best)) = &mut self.fallback {
            let found = frontier.work_for(work)?;
            return Some(if found.status == Status::BudgetReached { best.clone() } else { found });
        }
        while self.branching.has_more()
            && self.branching.endings.len() < self.most_endings
            && self.branching.work <= self.patience
        {
            if self.branching.work >= pause {
                return None;
            }
            self.branch();
        }
        let best = self.best_so_far();
        let is_planned = !self.branching.endings.is_empty() || best.status == Status::Impossible;
        // The frontier's counts have 16 bits.
        if is_planned && best.bound.is_none() || u16::try_from(self.from.total()).is_err() {
            return Some(best);
        }
        self.fallback = Some((self.pruned_frontier(&best), best));
        self.work_for(pause.saturating_sub(self.work()))
    }

    fn work(&self) -> u64 {
        self.branching.work + self.fallback.as_ref().map_or(0, |(frontier, _)| frontier.work())
    }

    fn effort(&self) -> Effort {
        let frontier = Effort::of_a_frontier(&self.levels(), self.work() <= self.budget);
        Effort {
            is_bounded: true,
            expanded: frontier.expanded + self.branching.split,
            reached: frontier.reached + self.branching.solved,
            ..frontier
        }
    }

    fn levels(&self) -> Vec<u64> {
        self.fallback.as_ref().map(|(frontier, _)| frontier.levels()).unwrap_or_default()
    }
}
