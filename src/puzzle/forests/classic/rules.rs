//! Who may devour whom.

use crate::puzzle::cast::Kind;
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
    pub const ALL: [Self; 3] = [Self::Goat, Self::Wolf, Self::Lion];

    /// In the order in which tied endings are reported.
    pub(crate) const ENDINGS: [Self; 3] = [Self::Lion, Self::Goat, Self::Wolf];

    pub(crate) fn kind(self) -> Kind {
        Kind::new(["goat", "wolf", "lion"][self as usize])
    }

    pub(crate) fn others(self) -> [Self; 2] {
        match self {
            Self::Goat => [Self::Wolf, Self::Lion],
            Self::Wolf => [Self::Goat, Self::Lion],
            Self::Lion => [Self::Goat, Self::Wolf],
        }
    }
}

/// One animal devours another and becomes the third kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meal {
    /// The wolf becomes a lion.
    WolfDevoursGoat,
    /// The lion becomes a goat.
    LionDevoursWolf,
    /// The lion becomes a wolf.
    LionDevoursGoat,
}

impl Meal {
    /// In order of preference.
    pub const ALL: [Self; 3] =
        [Self::WolfDevoursGoat, Self::LionDevoursWolf, Self::LionDevoursGoat];

    /// The eater, its food, and what the eater becomes.
    pub(crate) fn rule(self) -> [Species; 3] {
        match self {
            Self::WolfDevoursGoat => [Species::Wolf, Species::Goat, Species::Lion],
            Self::LionDevoursWolf => [Species::Lion, Species::Wolf, Species::Goat],
            Self::LionDevoursGoat => [Species::Lion, Species::Goat, Species::Wolf],
        }
    }
}

/// A count is past [`Forest::MOST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a forest starts with at most 1,000,000 animals of each species")]
#[non_exhaustive]
pub struct TooMany;

/// How many goats, wolves and lions there are. As a [`Puzzle`], it is its own start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Forest(pub(crate) [u32; 3]);

impl Forest {
    /// The most animals of one species that a forest may start with.
    pub const MOST: u32 = 1_000_000;

    /// A forest with these counts.
    ///
    /// # Errors
    ///
    /// If a count is past [`MOST`](Self::MOST).
    pub fn new(goats: u32, wolves: u32, lions: u32) -> Result<Self, TooMany> {
        let counts = [goats, wolves, lions];
        if counts.iter().any(|&count| count > Self::MOST) { Err(TooMany) } else { Ok(Self(counts)) }
    }

    /// How many animals of a species there are.
    #[must_use]
    pub fn count(self, species: Species) -> u32 {
        self.0[species as usize]
    }

    /// The goats, the wolves and the lions.
    #[must_use]
    pub fn counts(self) -> [u32; 3] {
        self.0
    }

    /// How many animals there are in all.
    #[must_use]
    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }

    /// Whether no meal is possible.
    #[must_use]
    pub fn is_stable(self) -> bool {
        self.0.iter().filter(|&&count| count > 0).count() < 2
    }

    /// The species of a stable forest, unless it is empty.
    pub(crate) fn survivor(self) -> Option<Species> {
        Species::ALL.into_iter().find(|&species| self.count(species) > 0)
    }

    /// The forest after a meal, or the species that the meal lacks.
    pub(super) fn eat(mut self, meal: Meal) -> Result<Self, Species> {
        let [eater, food, becomes] = meal.rule();
        for species in [eater, food] {
            self.0[species as usize] = self.count(species).checked_sub(1).ok_or(species)?;
        }
        self.0[becomes as usize] += 1;
        Ok(self)
    }

    /// The fewest meals after which only `survivor` could be left, if parity allows it at all:
    /// a meal lowers a count by one at most, and the other two must reach zero together.
    pub(super) fn meals_to_leave(self, survivor: Species) -> Option<u32> {
        let [one, other] = survivor.others().map(|species| self.count(species));
        (one % 2 == other % 2).then_some(one.max(other))
    }
}

impl Puzzle for Forest {
    type State = Self;
    type Move = Meal;
    /// The species of which the meal needs one, and there is none.
    type Refusal = Species;

    fn start(&self) -> Self {
        *self
    }

    fn moves(&self) -> &[Meal] {
        &Meal::ALL
    }

    #[inline]
    fn apply(&self, forest: Self, meal: Meal) -> Result<Self, Species> {
        forest.eat(meal)
    }

    fn is_goal(&self, forest: Self) -> bool {
        forest.is_stable()
    }

    fn estimate(&self, forest: Self) -> u32 {
        Species::ALL.into_iter().filter_map(|last| forest.meals_to_leave(last)).min().unwrap_or(0)
    }
}
