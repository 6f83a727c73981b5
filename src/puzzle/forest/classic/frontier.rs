//! The frontier solver, with each level held as a triangle and not as a list.
//!
//! If `made` of `d` meals made an animal of some species, that species counts
//! `start - d + 2 * made`. A meal is possible exactly when its result has no negative count, so a
//! level is every way to share `d` meals among the species that gives each its least share or more.

use super::trio::{MEALS, Species, Trio, made_by};
use crate::puzzle::forest::meal::Meal;
use crate::puzzle::forest::solver::{Effort, ForestSolver};
use crate::puzzle::herds::Herds;
use crate::puzzle::solution::Solution;
use crate::search::Puzzle;

/// So many levels take about as long as one row of the frontier for any forest.
const LEVELS_TO_A_ROW: u64 = 8;

/// All the distinct forests after some number of meals.
#[derive(Clone, Copy, Debug)]
pub struct Frontier {
    start: Trio,
    meals: u32,
    /// For each species, the fewest of the meals that can have made one.
    least: [u32; 3],
    reached: u64,
}

impl Frontier {
    /// The level before the first meal.
    pub fn new(start: Trio) -> Self {
        Self { start, meals: 0, least: [0; 3], reached: 1 }
    }

    /// Every level, up to the first that holds a stable forest.
    pub(crate) fn all(start: Trio) -> impl Iterator<Item = Self> {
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
    pub fn meals(self) -> u32 {
        self.meals
    }

    /// The number of forests on this level.
    pub fn size(self) -> u64 {
        let side = u64::from(self.spare()) + 1;
        side * (side + 1) / 2
    }

    /// The number of forests on this level and on all before it.
    pub fn reached(self) -> u64 {
        self.reached
    }

    /// The forests of this level, one by one.
    pub fn forests(self) -> impl Iterator<Item = Trio> {
        let spare = self.spare();
        (0..=spare).flat_map(move |a| (0..=spare - a).map(move |b| self.at([a, b, spare - a - b])))
    }

    /// The forest of this level with the most of a species. Only a corner can be stable.
    pub(crate) fn corner(self, species: Species) -> Trio {
        let mut shares = [0; 3];
        shares[species as usize] = self.spare();
        self.at(shares)
    }

    /// The meals left to share once each species has its least.
    fn spare(self) -> u32 {
        self.meals - self.least.iter().sum::<u32>()
    }

    fn at(self, shares: [u32; 3]) -> Trio {
        Trio([0, 1, 2].map(|i| self.start.0[i] + 2 * (self.least[i] + shares[i]) - self.meals))
    }

    /// The preferred way to a forest of this level: always the first meal that is possible and
    /// still owed.
    pub fn strategy(self, ending: Herds) -> Vec<Meal> {
        let mut owed = [0, 1, 2].map(|i| (ending.0[i] + self.meals - self.start.0[i]) / 2);
        let mut forest = self.start;
        let mut strategy = Vec::with_capacity(self.meals as usize);
        strategy.extend(std::iter::from_fn(|| {
            MEALS.into_iter().find(|&meal| {
                let made = made_by(meal);
                let (1.., Ok(next)) = (owed[made], forest.apply(forest, meal)) else {
                    return false;
                };
                owed[made] -= 1;
                forest = next;
                true
            })
        }));
        strategy
    }
}

/// It always finishes at once, and so needs no budget.
impl ForestSolver for Frontier {
    fn work_for(&mut self, _: u64) -> Option<Solution<Meal>> {
        *self = self.last_level();
        let endings = self.endings();
        let strategy = endings.first().map(|&ending| self.strategy(ending)).unwrap_or_default();
        Some(Solution::best(strategy, endings))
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
