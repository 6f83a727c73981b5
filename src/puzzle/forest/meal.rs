//! One meal: who takes part, and what it does to the counts.

use std::ops::{AddAssign, SubAssign};

pub const MOST_MEALS: usize = 36;

/// A meal's place in the forest's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal(pub(crate) u8);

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

/// Who takes part in a meal, each as the place of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MealRule {
    pub eater: usize,
    pub food: usize,
    pub becomes: Becomes,
}

impl MealRule {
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
    pub fn apply<N, const KINDS: usize>(self, mut counts: [N; KINDS]) -> Result<[N; KINDS], usize>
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
