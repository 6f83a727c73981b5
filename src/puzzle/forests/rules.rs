//! One forest as data, and who may eat whom in it.

use std::ops::{AddAssign, Deref, SubAssign};
use std::rc::Rc;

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

/// Who stands in the place of an eater and its food.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Becomes {
    Nobody,
    One(usize),
    Two(usize, usize),
}

impl Becomes {
    pub fn kinds(self) -> Vec<usize> {
        match self {
            Self::Nobody => Vec::new(),
            Self::One(kind) => vec![kind],
            Self::Two(first, second) => vec![first, second],
        }
    }
}

/// Those who take part in a meal, each as the place of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    pub eater: usize,
    pub food: usize,
    pub becomes: Becomes,
}

impl Cast {
    /// The two kinds that meet, whichever of them eats.
    pub fn pair(self) -> [usize; 2] {
        [self.eater.min(self.food), self.eater.max(self.food)]
    }

    /// How many of a kind the meal needs.
    pub fn takes(self, kind: usize) -> u16 {
        u16::from(self.eater == kind) + u16::from(self.food == kind)
    }

    /// How many of a kind it leaves.
    pub fn gives(self, kind: usize) -> u16 {
        match self.becomes {
            Becomes::Nobody => 0,
            Becomes::One(only) => (only == kind).into(),
            Becomes::Two(first, second) => u16::from(first == kind) + u16::from(second == kind),
        }
    }

    pub fn change(self, kind: usize) -> i16 {
        self.gives(kind).cast_signed() - self.takes(kind).cast_signed()
    }

    /// How many animals fewer there are after it.
    pub fn loss(self) -> u32 {
        match self.becomes {
            Becomes::Nobody => 2,
            Becomes::One(_) => 1,
            Becomes::Two(..) => 0,
        }
    }

    /// What the eater is afterwards, if the meal is a devouring. Any other meal is a meeting.
    pub fn eater_becomes(self) -> Option<usize> {
        if let Becomes::One(kind) = self.becomes { Some(kind) } else { None }
    }

    /// The counts after it, or the kind of which it needs one more.
    #[inline]
    pub fn apply<N>(self, mut counts: [N; MOST_KINDS]) -> Result<[N; MOST_KINDS], usize>
    where
        N: Copy + PartialEq + From<u8> + AddAssign + SubAssign,
    {
        for kind in [self.eater, self.food] {
            if counts[kind] == 0.into() {
                return Err(kind);
            }
            counts[kind] -= 1.into();
        }
        match self.becomes {
            Becomes::Nobody => {}
            Becomes::One(kind) => counts[kind] += 1.into(),
            Becomes::Two(first, second) => {
                counts[first] += 1.into();
                counts[second] += 1.into();
            }
        }
        Ok(counts)
    }
}

/// Each kind that must end at a certain count, with that count.
pub type Goal = Vec<(usize, u32)>;

/// All of a forest but its counts.
pub struct Description {
    pub kind_count: usize,
    /// For each meal.
    pub casts: Vec<Cast>,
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
    pub(super) fn new(kind_count: usize, casts: Vec<Cast>, goal: Goal, is_classic: bool) -> Self {
        let cheapest = std::array::from_fn(|kind| {
            let lowering = casts.iter().filter(|cast| cast.change(kind) < 0);
            let rates = lowering.map(|cast| (cast.loss(), cast.change(kind).unsigned_abs().into()));
            rates.min_by_key(|&(loss, fall)| 2 * loss / fall).unwrap_or((1, 1))
        });
        let meals = (0..).take(casts.len()).map(Meal).collect();
        let description = Description { kind_count, casts, goal, is_classic, meals, cheapest };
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
    pub fn cast(&self, meal: Meal) -> Cast {
        self.casts[usize::from(meal.0)]
    }

    /// Whether it has no goal, and every meal costs just one animal. The fewest meals then leave
    /// the most, and the meals always end.
    pub fn only_devours(&self) -> bool {
        self.goal.is_empty() && self.casts.iter().all(|cast| cast.loss() == 1)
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
    fn apply(&self, Herds(counts): Herds, meal: Meal) -> Result<Herds, usize> {
        self.cast(meal).apply(counts).map(Herds)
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
        if self.goal.is_empty() { self.cast(meal).loss() } else { 1 }
    }

    /// A meal changes a count by two at most. With no goal, every meal must become impossible, for
    /// want of its eater or of its food.
    #[inline]
    fn estimate(&self, Herds(counts): Herds) -> u32 {
        let until_there = |&(kind, count): &(usize, u32)| counts[kind].abs_diff(count).div_ceil(2);
        let until_impossible = |cast: &Cast| {
            let until_short = |kind: usize| {
                let spare = (counts[kind] + 1).saturating_sub(cast.takes(kind).into());
                let (loss, fall) = self.cheapest[kind];
                (spare * loss).div_ceil(fall)
            };
            until_short(cast.eater).min(until_short(cast.food))
        };
        let to_the_goal = self.goal.iter().map(until_there).max();
        to_the_goal.or_else(|| self.casts.iter().map(until_impossible).max()).unwrap_or(0)
    }
}
