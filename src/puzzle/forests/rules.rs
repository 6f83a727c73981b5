//! Who may eat whom.

use std::cell::OnceCell;
use std::rc::Rc;

use super::MOST_KINDS;
use crate::puzzle::cast::Kind;
use crate::puzzle::file::Cover;
use crate::puzzle::forests::Cast;
use crate::search::Puzzle;

/// How many there are of each kind.
pub type Counts = [u16; MOST_KINDS];

/// A meal's place in the file.
pub type Meal = u8;

/// Cheap to clone.
#[derive(Clone)]
pub struct Wood {
    pub(super) plan: Rc<Plan>,
    start: Counts,
    /// Every best ending, once a frontier from the start has found them.
    pub endings: Rc<OnceCell<Vec<Counts>>>,
}

pub(super) struct Plan {
    pub cover: Cover,
    pub animals: Vec<Kind>,
    pub casts: Vec<Cast>,
    meals: Vec<Meal>,
    /// For each kind, the most that one meal lowers its count by.
    steepest: Counts,
}

impl Wood {
    pub fn new(cover: Cover, animals: Vec<Kind>, casts: Vec<Cast>) -> Self {
        let steepest = std::array::from_fn(|kind| {
            let fall = |cast: &Cast| cast.takes(kind).saturating_sub((cast.becomes == kind).into());
            casts.iter().map(fall).max().unwrap_or(0)
        });
        let meals = (0..).take(casts.len()).collect();
        let plan = Rc::new(Plan { cover, animals, casts, meals, steepest });
        Self { plan, start: Counts::default(), endings: Rc::default() }
    }

    pub fn animals(&self) -> &[Kind] {
        &self.plan.animals
    }

    /// The same rules, with other counts.
    pub fn starting_with(&self, counts: &[u32]) -> Self {
        let count = |kind| counts.get(kind).and_then(|&n: &u32| n.try_into().ok()).unwrap_or(0);
        Self {
            plan: Rc::clone(&self.plan),
            start: std::array::from_fn(count),
            endings: Rc::default(),
        }
    }
}

impl Puzzle for Wood {
    type State = Counts;
    type Move = Meal;
    /// The kind of which the meal needs one more.
    type Refusal = usize;

    const BUDGET: u64 = 50_000_000;
    const STATE_BUDGET: usize = 2_500_000;

    fn start(&self) -> Counts {
        self.start
    }

    fn moves(&self) -> &[Meal] {
        &self.plan.meals
    }

    #[inline]
    fn apply(&self, mut counts: Counts, meal: Meal) -> Result<Counts, usize> {
        let Cast { eater, food, becomes } = self.plan.casts[usize::from(meal)];
        for kind in [eater, food] {
            counts[kind] = counts[kind].checked_sub(1).ok_or(kind)?;
        }
        counts[becomes] += 1;
        Ok(counts)
    }

    fn is_goal(&self, counts: Counts) -> bool {
        self.moves().iter().all(|&meal| self.apply(counts, meal).is_err())
    }

    /// Every meal must become impossible, for want of its eater or of its food.
    fn estimate(&self, counts: Counts) -> u32 {
        let until_impossible = |cast: &Cast| {
            let until_short = |kind: usize| {
                let spare = (counts[kind] + 1).saturating_sub(cast.takes(kind));
                spare.div_ceil(self.plan.steepest[kind].max(1))
            };
            until_short(cast.eater).min(until_short(cast.food))
        };
        self.plan.casts.iter().map(until_impossible).max().unwrap_or(0).into()
    }
}
