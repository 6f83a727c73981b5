//! One forest as data, and who may eat whom in it.

use std::ops::Deref;
use std::rc::Rc;

use crate::puzzle::cast::Kind;
use crate::puzzle::file::Cover;
use crate::search::Puzzle;

pub const MOST_KINDS: usize = 6;
pub const MOST_MEALS: usize = 36;

/// How many there are of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Herds(pub [u32; MOST_KINDS]);

impl Herds {
    /// The counts of the first few kinds, with 0 for the rest.
    pub fn new(counts: &[u32]) -> Self {
        Self(std::array::from_fn(|kind| counts.get(kind).copied().unwrap_or(0)))
    }

    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }
}

/// A meal's place in the forest's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal(pub u8);

/// The three who take part in a meal, each as an index into the forest's `kinds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    pub eater: usize,
    pub food: usize,
    pub becomes: usize,
}

impl Cast {
    /// How many of a kind the meal needs.
    pub fn takes(self, kind: usize) -> u16 {
        u16::from(self.eater == kind) + u16::from(self.food == kind)
    }
}

/// All of a forest but its counts.
pub struct Description {
    pub cover: Cover,
    pub kinds: Vec<Kind>,
    /// For each meal.
    pub casts: Vec<Cast>,
    /// Whether these are the classic goats, wolves and lions, which have their own solver and proof.
    pub is_classic: bool,
    meals: Vec<Meal>,
    /// For each kind, the most that one meal lowers its count by.
    steepest: [u16; MOST_KINDS],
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
    pub(super) fn new(cover: Cover, kinds: Vec<Kind>, casts: Vec<Cast>, is_classic: bool) -> Self {
        let steepest = std::array::from_fn(|kind| {
            let fall = |cast: &Cast| cast.takes(kind).saturating_sub((cast.becomes == kind).into());
            casts.iter().map(fall).max().unwrap_or(0)
        });
        let meals = (0..).take(casts.len()).map(Meal).collect();
        let description = Description { cover, kinds, casts, is_classic, meals, steepest };
        Self { description: Rc::new(description), start: Herds::new(&[]) }
    }

    /// The same rules, with other counts.
    pub(super) fn starting_with(&self, counts: &[u32]) -> Self {
        Self { description: Rc::clone(&self.description), start: Herds::new(counts) }
    }

    pub fn counts(&self, herds: Herds) -> Vec<u32> {
        herds.0[..self.kinds.len()].into()
    }

    #[inline]
    pub fn cast(&self, meal: Meal) -> Cast {
        self.casts[usize::from(meal.0)]
    }

    /// The meals with this eater and this food. If there are several, they differ in what it becomes.
    pub fn meals_of(&self, eater: usize, food: usize) -> impl Iterator<Item = Meal> {
        let is_alike =
            move |&meal: &Meal| (self.cast(meal).eater, self.cast(meal).food) == (eater, food);
        self.meals.iter().copied().filter(is_alike)
    }

    /// Whether no other meal has the same eater and food.
    pub fn is_the_only_meal_of_its_pair(&self, meal: Meal) -> bool {
        self.meals_of(self.cast(meal).eater, self.cast(meal).food).count() == 1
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
    fn apply(&self, Herds(mut counts): Herds, meal: Meal) -> Result<Herds, usize> {
        let Cast { eater, food, becomes } = self.cast(meal);
        for kind in [eater, food] {
            counts[kind] = counts[kind].checked_sub(1).ok_or(kind)?;
        }
        counts[becomes] += 1;
        Ok(Herds(counts))
    }

    fn is_goal(&self, herds: Herds) -> bool {
        self.meals.iter().all(|&meal| self.apply(herds, meal).is_err())
    }

    /// Every meal must become impossible, for want of its eater or of its food.
    #[inline]
    fn estimate(&self, Herds(counts): Herds) -> u32 {
        let until_impossible = |cast: &Cast| {
            let until_short = |kind: usize| {
                let spare = (counts[kind] + 1).saturating_sub(cast.takes(kind).into());
                spare.div_ceil(self.steepest[kind].max(1).into())
            };
            until_short(cast.eater).min(until_short(cast.food))
        };
        self.casts.iter().map(until_impossible).max().unwrap_or(0)
    }
}
