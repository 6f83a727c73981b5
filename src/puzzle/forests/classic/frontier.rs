//! The frontier solver, with each level held as a triangle and not as a list.
//!
//! If `made` of `d` meals made an animal of some species, that species counts
//! `start - d + 2 * made`. A meal is possible exactly when its result has no negative count, so a
//! level is every way to share `d` meals among the species that gives each its least share or more.

use super::rules::{Forest, Meal, Species};
use crate::puzzle::forests::solver::{Effort, ForestSolver, Found};
use crate::search::Outcome;
use crate::vocabulary::Herds;

/// So many levels take about as long as one row of the frontier for any forest.
const LEVELS_TO_A_ROW: u64 = 8;

/// All the distinct forests after some number of meals.
#[derive(Clone, Copy, Debug)]
pub struct Frontier {
    start: Forest,
    meals: u32,
    /// For each species, the fewest of the meals that can have made one.
    least: [u32; 3],
    reached: u64,
}

impl Frontier {
    /// The level before the first meal.
    #[must_use]
    pub fn new(start: Forest) -> Self {
        Self { start, meals: 0, least: [0; 3], reached: 1 }
    }

    /// Every level, up to the first that holds a stable forest.
    pub(crate) fn all(start: Forest) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::new(start)), |level| level.advance())
    }

    pub(crate) fn last_level(mut self) -> Self {
        while let Some(next) = self.advance() {
            self = next;
        }
        self
    }

    /// The stable forests of this level, in the order lions, goats, wolves.
    pub(crate) fn endings(self) -> Vec<Herds> {
        let corners = Species::ENDINGS.map(|species| self.corner(species));
        let mut endings: Vec<_> =
            corners.into_iter().filter(|it| it.is_stable()).map(Herds::from).collect();
        // A level of one forest has it in all three corners.
        endings.dedup();
        endings
    }

    /// The level after one more meal, or `None` if this one holds a stable forest.
    #[must_use]
    #[inline]
    pub fn advance(self) -> Option<Self> {
        if Species::ENDINGS.into_iter().any(|species| self.corner(species).is_stable()) {
            return None;
        }
        let meals = self.meals + 1;
        let least = self.start.0.map(|count| meals.saturating_sub(count).div_ceil(2));
        let next = Self { meals, least, ..self };
        Some(Self { reached: self.reached + next.size(), ..next })
    }

    /// The meals eaten in every forest of this level.
    #[must_use]
    pub fn meals(self) -> u32 {
        self.meals
    }

    /// The number of forests on this level.
    #[must_use]
    pub fn size(self) -> u64 {
        let side = u64::from(self.spare()) + 1;
        side * (side + 1) / 2
    }

    /// The number of forests on this level and on all before it.
    #[must_use]
    pub fn reached(self) -> u64 {
        self.reached
    }

    /// The forests of this level, one by one.
    pub fn forests(self) -> impl Iterator<Item = Forest> {
        let spare = self.spare();
        (0..=spare).flat_map(move |a| (0..=spare - a).map(move |b| self.at([a, b, spare - a - b])))
    }

    /// The forest of this level with the most of a species. Only a corner can be stable.
    pub(crate) fn corner(self, species: Species) -> Forest {
        let mut shares = [0; 3];
        shares[species as usize] = self.spare();
        self.at(shares)
    }

    /// The meals left to share once each species has its least.
    fn spare(self) -> u32 {
        self.meals - self.least.iter().sum::<u32>()
    }

    fn at(self, shares: [u32; 3]) -> Forest {
        Forest([0, 1, 2].map(|i| self.start.0[i] + 2 * (self.least[i] + shares[i]) - self.meals))
    }

    /// The preferred way to a forest of this level: always the first meal that is possible and
    /// still owed.
    fn strategy(self, ending: Forest) -> Vec<Meal> {
        let mut owed = [0, 1, 2].map(|i| (ending.0[i] + self.meals - self.start.0[i]) / 2);
        let mut forest = self.start;
        let mut strategy = Vec::with_capacity(self.meals as usize);
        strategy.extend(std::iter::from_fn(|| {
            Meal::ALL.into_iter().find(|&meal| {
                let [.., made] = meal.rule();
                let (1.., Ok(next)) = (owed[made as usize], forest.eat(meal)) else {
                    return false;
                };
                owed[made as usize] -= 1;
                forest = next;
                true
            })
        }));
        strategy
    }
}

/// It always finishes at once, and so needs no budget.
impl ForestSolver for Frontier {
    fn work_for(&mut self, _: u64) -> Option<Found> {
        *self = self.last_level();
        let strategy = solve(self.start).strategy;
        Some(Found::proved(Outcome::Solved(strategy).map(Into::into), self.endings()))
    }

    fn work(&self) -> u64 {
        u64::from(self.meals) / LEVELS_TO_A_ROW
    }

    fn effort(&self) -> Effort {
        let (reached, expanded) = (self.reached, self.reached - self.size());
        Effort { is_bounded: false, expanded, reached, has_budget_left: false }
    }

    fn levels(&self) -> Vec<u64> {
        Self::all(self.start).map(Self::size).collect()
    }
}

/// The largest stable forests, and how to reach one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Every best ending, in the order lions, goats, wolves. Never empty.
    pub endings: Vec<Forest>,
    /// The meals that lead to the first ending.
    pub strategy: Vec<Meal>,
    /// The distinct forests on all levels, the first and the last included.
    pub reached: u64,
}

/// Advances the frontier to the first level that holds a stable forest. Each meal costs one
/// animal, so no stable forest is larger.
#[must_use]
pub fn solve(start: Forest) -> Solution {
    let mut level = Frontier::new(start);
    while let Some(next) = level.advance() {
        level = next;
    }
    let mut endings = Species::ENDINGS.map(|species| level.corner(species)).to_vec();
    endings.retain(|forest| forest.is_stable());
    // A level of one forest has it in all three corners.
    endings.dedup();
    let strategy = endings.first().map(|&ending| level.strategy(ending)).unwrap_or_default();
    Solution { endings, strategy, reached: level.reached }
}
