//! The frontier for any meals and any goal: breadth first, with every forest that it has met kept.
//!
//! No forest is entered twice, so it ends even where the meals go round in a circle, and the first
//! way to any forest is a shortest one.

use rustc_hash::FxHashSet;

use super::compact::{Compact, Counts};
use super::floor::Floor;
use super::meal::Meal;
use super::rulebook::Forest;
use super::solver::{Effort, ForestSolver};
use super::tidy;
use crate::puzzle::herds::Herds;
use crate::puzzle::solution::Solution;
use crate::search::Puzzle;

/// Trying a meal takes about as long as this many rows of the other frontier.
const WORK_OF_A_TRY: u64 = 4;

/// One forest is kept for so much of the budget, up to the most that fit 256 MB.
const BUDGET_FOR_A_FOREST: u64 = 100;
const MOST_FORESTS: usize = 3_500_000;

/// So many forests may be kept under any budget.
const FEWEST_FORESTS: usize = 50_000;

struct Node {
    counts: Counts,
    /// The node before it, and the meal from there.
    parent: u32,
    meal: Meal,
}

pub struct PlainFrontier {
    forest: Compact,
    /// In the order in which they were met. Those from `expanded` on are the frontier.
    nodes: Vec<Node>,
    expanded: usize,
    seen: FxHashSet<Counts>,
    /// The end of the level that is being expanded.
    level_end: usize,
    sizes: Vec<u64>,
    /// The nodes of the best endings so far, and how many animals each of those has.
    endings: Vec<usize>,
    most_left: u32,
    /// If it is pruned: a floor for each target, and the most that a strategy may cost.
    pruning: Option<(Vec<Floor>, usize)>,
    work: u64,
    budget: u64,
    has_given_up: bool,
}

impl PlainFrontier {
    pub fn new(forest: &Forest, from: Herds, budget: u64) -> Self {
        let counts = from.compact();
        Self {
            forest: Compact(forest.clone()),
            nodes: vec![Node { counts, parent: 0, meal: Meal(0) }],
            expanded: 0,
            seen: FxHashSet::from_iter([counts]),
            level_end: 0,
            sizes: Vec::new(),
            endings: Vec::new(),
            most_left: 0,
            pruning: None,
            work: 0,
            budget,
            has_given_up: false,
        }
    }

    /// Leaves out each forest from which no target can be reached within a total cost.
    pub fn pruned(self, floors: Vec<Floor>, most_cost: usize) -> Self {
        Self { pruning: Some((floors, most_cost)), ..self }
    }

    /// For a forest of the next level.
    fn is_worth_keeping(&self, counts: Counts) -> bool {
        let Some((floors, most_cost)) = &self.pruning else { return true };
        let herds = Herds::from(counts);
        let lost = Herds::from(self.nodes[0].counts).total() - herds.total();
        let spent = if self.forest.0.goal.is_empty() { lost as usize } else { self.sizes.len() };
        most_cost
            .checked_sub(spent)
            .is_some_and(|left| floors.iter().any(|it| it.allows(herds, left)))
    }

    fn expand(&mut self, place: usize) {
        let counts = self.nodes[place].counts;
        let animals = Herds::from(counts).total();
        // No meal adds an animal, so a smaller forest than the best ending leads to nothing as good.
        if animals < self.most_left {
            return;
        } else if self.forest.is_goal(counts) {
            if animals > self.most_left {
                self.endings.clear();
            }
            self.most_left = animals;
            return self.endings.push(place);
        }
        let parent = u32::try_from(place).unwrap_or(0);
        for &meal in self.forest.moves() {
            self.work += WORK_OF_A_TRY;
            if let Ok(counts) = self.forest.apply(counts, meal)
                && self.is_worth_keeping(counts)
                && self.seen.insert(counts)
            {
                self.nodes.push(Node { counts, parent, meal });
            }
        }
    }

    fn found(&mut self) -> Solution<Meal> {
        if self.forest.0.goal.is_empty() {
            self.endings.sort_unstable_by_key(|&place| self.nodes[place].counts);
        } else if !self.endings.is_empty() {
            // The rest of the level took as few meals.
            let is_goal = |&place: &usize| self.forest.is_goal(self.nodes[place].counts);
            self.endings.extend((self.expanded..self.level_end).filter(is_goal));
        }
        let Some(mut place) = self.endings.first().copied() else {
            return Solution::impossible();
        };
        let mut meals = Vec::new();
        while place > 0 {
            meals.push(self.nodes[place].meal);
            place = self.nodes[place].parent as usize;
        }
        meals.reverse();
        let endings = self.endings.iter().map(|&place| self.nodes[place].counts.into()).collect();
        let strategy = tidy::reordered(&self.forest, self.nodes[0].counts, &meals);
        Solution::best(strategy, endings)
    }
}

impl ForestSolver for PlainFrontier {
    fn work_for(&mut self, work: u64) -> Option<Solution<Meal>> {
        let pause = self.work.saturating_add(work);
        let most = usize::try_from(self.budget / BUDGET_FOR_A_FOREST).unwrap_or(usize::MAX);
        loop {
            let has_its_goal = !self.forest.0.goal.is_empty() && !self.endings.is_empty();
            if self.has_given_up {
                return Some(Solution::gave_up());
            } else if has_its_goal || self.expanded == self.nodes.len() {
                return Some(self.found());
            } else if self.work > self.budget
                || self.nodes.len() > most.clamp(FEWEST_FORESTS, MOST_FORESTS)
            {
                // Another solver may need the memory.
                (self.nodes, self.seen, self.has_given_up) =
                    (Vec::new(), FxHashSet::default(), true);
                continue;
            } else if self.work >= pause {
                return None;
            } else if self.expanded == self.level_end {
                self.sizes.push((self.nodes.len() - self.level_end) as u64);
                self.level_end = self.nodes.len();
            }
            self.expand(self.expanded);
            self.expanded += 1;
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
