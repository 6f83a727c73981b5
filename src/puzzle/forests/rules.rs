//! One forest as data, and who may eat whom in it.

use std::ops::Deref;
use std::rc::Rc;

use super::meal::Meal;
use super::meal::MealRule;
use crate::search::Puzzle;
use crate::vocabulary::{Herds, MOST_KINDS};

/// Each kind that must end at a certain count, with that count.
pub type Goal = Vec<(usize, u32)>;

/// All of a forest but its counts.
pub struct Description {
    pub kind_count: usize,
    /// For each meal.
    pub rules: Vec<MealRule>,
    /// To be reached in the fewest meals. If it is empty, the aim is to lose the fewest animals on
    /// the way to a forest in which no meal is possible.
    pub goal: Goal,
    /// Whether these are the classic goats, wolves and lions, which have their own solver and proof.
    pub is_classic: bool,
    meals: Vec<Meal>,
    /// For each kind, the cheapest way to lower its count: a meal's loss, and what it lowers it by.
    cheapest: [(u32, u32); MOST_KINDS],
}

/// It is cheap to clone.
#[derive(Clone)]
pub struct Forest {
    description: Rc<Description>,
    start: Herds,
}

impl Deref for Forest {
    type Target = Description;

    fn deref(&self) -> &Description {
        &self.description
    }
}

impl Forest {
    pub(super) fn new(
        kind_count: usize,
        rules: Vec<MealRule>,
        goal: Goal,
        is_classic: bool,
    ) -> Self {
        let cheapest = std::array::from_fn(|kind| {
            let lowering = rules.iter().filter(|rule| rule.change(kind) < 0);
            let rates = lowering.map(|rule| (rule.loss(), rule.change(kind).unsigned_abs().into()));
            rates.min_by_key(|&(loss, fall)| 2 * loss / fall).unwrap_or((1, 1))
        });
        let meals = (0..).take(rules.len()).map(Meal).collect();
        let description = Description { kind_count, rules, goal, is_classic, meals, cheapest };
        Self { description: Rc::new(description), start: Herds::new(&[]) }
    }

    /// The same rules, with other counts.
    pub(super) fn starting_with(&self, counts: &[u32]) -> Self {
        Self { description: Rc::clone(&self.description), start: Herds::new(counts) }
    }

    pub fn counts(&self, herds: Herds) -> Vec<u32> {
        herds.0[..self.kind_count].into()
    }

    #[inline]
    pub fn rule(&self, meal: Meal) -> MealRule {
        self.rules[usize::from(meal.0)]
    }

    /// Whether it has no goal, and every meal costs just one animal. The fewest meals then leave
    /// the most, and the meals always end.
    pub fn only_devours(&self) -> bool {
        self.goal.is_empty() && self.rules.iter().all(|rule| rule.loss() == 1)
    }

    /// The meals with this eater and this food. If there are several, they differ in what it becomes.
    pub fn meals_of(&self, eater: usize, food: usize) -> impl Iterator<Item = Meal> {
        let is_alike =
            move |&meal: &Meal| (self.rule(meal).eater, self.rule(meal).food) == (eater, food);
        self.meals.iter().copied().filter(is_alike)
    }

    /// Whether no other meal has the same eater and food.
    pub fn is_the_only_meal_of_its_pair(&self, meal: Meal) -> bool {
        self.meals_of(self.rule(meal).eater, self.rule(meal).food).count() == 1
    }
}

impl Puzzle for Forest {
    type State = Herds;
    type Move = Meal;
    /// The kind of which the meal needs one more.
    type Refusal = usize;

    fn start(&self) -> Herds {
        self.start
    }

    fn moves(&self) -> &[Meal] {
        &self.meals
    }

    #[inline]
    fn apply(&self, Herds(counts): Herds, meal: Meal) -> Result<Herds, usize> {
        self.rule(meal).apply(counts).map(Herds)
    }

    #[inline]
    fn is_goal(&self, herds: Herds) -> bool {
        if self.goal.is_empty() {
            self.meals.iter().all(|&meal| self.apply(herds, meal).is_err())
        } else {
            self.goal.iter().all(|&(kind, count)| herds.0[kind] == count)
        }
    }

    #[inline]
    fn cost(&self, meal: Meal) -> u32 {
        if self.goal.is_empty() { self.rule(meal).loss() } else { 1 }
    }

    /// A meal changes a count by two at most. With no goal, every meal must become impossible, for
    /// want of its eater or of its food.
    #[inline]
    fn estimate(&self, Herds(counts): Herds) -> u32 {
        let until_there = |&(kind, count): &(usize, u32)| counts[kind].abs_diff(count).div_ceil(2);
        let until_impossible = |rule: &MealRule| {
            let until_short = |kind: usize| {
                let spare = (counts[kind] + 1).saturating_sub(rule.takes(kind).into());
                let (loss, fall) = self.cheapest[kind];
                (spare * loss).div_ceil(fall)
            };
            until_short(rule.eater).min(until_short(rule.food))
        };
        let to_the_goal = self.goal.iter().map(until_there).max();
        to_the_goal.or_else(|| self.rules.iter().map(until_impossible).max()).unwrap_or(0)
    }
}
