//! One forest as data, and who may eat whom in it.

use super::classic::{self, Trio};
use super::meal::{Meal, MealRule};
use crate::puzzle::herds::{Herds, MOST_KINDS};
use crate::search::Puzzle;

/// Each kind that must end at a certain count, with that count.
pub type Goal = Vec<(usize, u32)>;

/// A count is past 1,000,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a forest starts with at most 1,000,000 animals of each species")]
#[non_exhaustive]
pub struct TooMany;

/// Some kinds of animal, how many there are of each, and their meals.
#[derive(Clone, Debug)]
pub struct Forest {
    pub(crate) kind_count: usize,
    /// For each meal.
    pub(crate) rules: Vec<MealRule>,
    /// To be reached in the fewest meals. If it is empty, the aim is to lose the fewest animals on
    /// the way to a forest in which no meal is possible.
    pub(crate) goal: Goal,
    start: Herds,
    is_classic: bool,
    meals: Vec<Meal>,
    /// For each kind, the cheapest way to lower its count: a meal's loss, and what it lowers it by.
    cheapest: [(u32, u32); MOST_KINDS],
}

impl Forest {
    /// Of each species in the classic forest.
    pub(crate) const MOST: u32 = 1_000_000;

    /// The classic forest of goats, wolves and lions.
    ///
    /// # Errors
    ///
    /// If a count is past 1,000,000.
    pub fn new(goats: u32, wolves: u32, lions: u32) -> Result<Self, TooMany> {
        let counts = [goats, wolves, lions];
        if counts.iter().any(|&count| count > Self::MOST) {
            Err(TooMany)
        } else {
            Ok(Self::classic(counts))
        }
    }

    pub(crate) fn classic(counts: [u32; 3]) -> Self {
        Self { is_classic: true, ..Self::with_rules(&counts, classic::RULES.into(), Goal::new()) }
    }

    /// There is a count for each kind.
    pub(crate) fn with_rules(counts: &[u32], rules: Vec<MealRule>, goal: Goal) -> Self {
        let cheapest = std::array::from_fn(|kind| {
            let lowering = rules.iter().filter(|rule| rule.change(kind) < 0);
            let rates = lowering.map(|rule| (rule.loss(), rule.change(kind).unsigned_abs().into()));
            rates.min_by_key(|&(loss, fall)| 2 * loss / fall).unwrap_or((1, 1))
        });
        let meals = (0..).take(rules.len()).map(Meal).collect();
        let (kind_count, start) = (counts.len(), Herds::new(counts));
        Self { kind_count, rules, goal, start, is_classic: false, meals, cheapest }
    }

    /// The same rules, with other counts.
    pub(crate) fn starting_with(&self, counts: &[u32]) -> Self {
        Self { start: Herds::new(counts), ..self.clone() }
    }

    /// The same counts in the smaller state of the classic forest, if this is that one.
    pub(crate) fn as_classic(&self, herds: Herds) -> Option<Trio> {
        self.is_classic.then(|| herds.into())
    }

    pub(crate) fn counts(&self, herds: Herds) -> Vec<u32> {
        herds.0[..self.kind_count].into()
    }

    #[inline]
    pub(crate) fn rule(&self, meal: Meal) -> MealRule {
        self.rules[usize::from(meal.0)]
    }

    /// The animals that a strategy of this cost leaves, or with a goal its meals.
    pub(crate) fn points(&self, cost: usize) -> usize {
        if self.goal.is_empty() {
            (self.start().total() as usize).saturating_sub(cost)
        } else {
            cost
        }
    }

    /// Whether it has no goal, and every meal costs just one animal. The fewest meals then leave
    /// the most, and the meals always end.
    pub(crate) fn only_devours(&self) -> bool {
        self.goal.is_empty() && self.rules.iter().all(|rule| rule.loss() == 1)
    }

    /// The meals with this eater and this food. If there are several, they differ in what it becomes.
    pub(crate) fn meals_of(&self, eater: usize, food: usize) -> impl Iterator<Item = Meal> {
        let is_alike =
            move |&meal: &Meal| (self.rule(meal).eater, self.rule(meal).food) == (eater, food);
        self.meals.iter().copied().filter(is_alike)
    }

    /// Whether no other meal has the same eater and food.
    pub(crate) fn is_the_only_meal_of_its_pair(&self, meal: Meal) -> bool {
        self.meals_of(self.rule(meal).eater, self.rule(meal).food).count() == 1
    }
}

impl Puzzle for Forest {
    type State = Herds;
    type Move = Meal;
    /// The kind of which the meal needs one more.
    type Refusal = usize;

    const STATE_BUDGET: usize = 2_000_000;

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
    fn estimate(&self, herds @ Herds(counts): Herds) -> u32 {
        if let Some(trio) = self.as_classic(herds) {
            return trio.estimate(trio);
        }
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
