//! The classic forest in a state of three counts, which takes half the memory and has a closer estimate.
//! A property test holds it to the general rules.

use crate::puzzle::forest::meal::{Becomes, Meal, MealRule};
use crate::puzzle::herds::Herds;
use crate::search::Puzzle;

/// One of the three kinds of animal in the forest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// Is eaten by wolves and lions.
    Goat,
    /// Eats goats, and is eaten by lions.
    Wolf,
    /// Eats goats and wolves.
    Lion,
}

impl Species {
    /// In the order in which counts are given.
    pub(crate) const ALL: [Self; 3] = [Self::Goat, Self::Wolf, Self::Lion];

    /// In the order in which tied endings are reported.
    pub(crate) const ENDINGS: [Self; 3] = [Self::Lion, Self::Goat, Self::Wolf];

    pub(crate) fn others(self) -> [Self; 2] {
        match self {
            Self::Goat => [Self::Wolf, Self::Lion],
            Self::Wolf => [Self::Goat, Self::Lion],
            Self::Lion => [Self::Goat, Self::Wolf],
        }
    }
}

const fn devours(eater: Species, food: Species, becomes: Species) -> MealRule {
    MealRule { eater: eater as usize, food: food as usize, becomes: Becomes::One(becomes as usize) }
}

/// In order of preference. The eater always becomes the third kind.
pub const RULES: [MealRule; 3] = [
    devours(Species::Wolf, Species::Goat, Species::Lion),
    devours(Species::Lion, Species::Wolf, Species::Goat),
    devours(Species::Lion, Species::Goat, Species::Wolf),
];

pub const MEALS: [Meal; 3] = [Meal(0), Meal(1), Meal(2)];

/// The place of the kind that a meal makes.
pub fn made_by(meal: Meal) -> usize {
    RULES[usize::from(meal.0)].eater_becomes().unwrap_or(0)
}

impl Herds {
    /// How many there are of one species of the classic forest.
    #[must_use]
    pub fn count(self, species: Species) -> u32 {
        self.0[species as usize]
    }
}

impl From<Trio> for Herds {
    fn from(trio: Trio) -> Self {
        Self::new(&trio.0)
    }
}

impl From<Herds> for Trio {
    fn from(Herds([goats, wolves, lions, ..]): Herds) -> Self {
        Self([goats, wolves, lions])
    }
}

/// How many goats, wolves and lions there are. As a [`Puzzle`], it is its own start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trio(pub [u32; 3]);

impl Trio {
    /// How many animals of a species there are.
    pub fn count(self, species: Species) -> u32 {
        self.0[species as usize]
    }

    /// How many animals there are in all.
    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }

    /// Whether no meal is possible.
    pub fn is_stable(self) -> bool {
        self.0.iter().filter(|&&count| count > 0).count() < 2
    }

    /// The species of a stable forest, unless it is empty.
    pub(crate) fn survivor(self) -> Option<Species> {
        Species::ALL.into_iter().find(|&species| self.count(species) > 0)
    }

    /// The fewest meals after which only `survivor` could be left, if parity allows it at all:
    /// a meal lowers a count by one at most, and the other two must reach zero together.
    pub(super) fn meals_to_leave(self, survivor: Species) -> Option<u32> {
        let [one, other] = survivor.others().map(|species| self.count(species));
        (one % 2 == other % 2).then_some(one.max(other))
    }
}

impl Puzzle for Trio {
    type State = Self;
    type Move = Meal;
    type Refusal = usize;

    fn start(&self) -> Self {
        *self
    }

    fn moves(&self) -> &[Meal] {
        &MEALS
    }

    #[inline]
    fn apply(&self, forest: Self, meal: Meal) -> Result<Self, usize> {
        RULES[usize::from(meal.0)].apply(forest.0).map(Self)
    }

    fn is_goal(&self, forest: Self) -> bool {
        forest.is_stable()
    }

    fn estimate(&self, forest: Self) -> u32 {
        Species::ALL.into_iter().filter_map(|last| forest.meals_to_leave(last)).min().unwrap_or(0)
    }
}
