//! What a forest has at each level, and the ideas without which it cannot be solved best.

use std::ops::{Range, RangeInclusive};

use super::packed::{Counts, Packed};
use crate::puzzle::grades::Grades;
use crate::search::Puzzle;

#[derive(Clone, Copy)]
pub enum Idea {
    /// The kind that there are most of must die out.
    TheCommonestGoes,
    TheScarcestWins,
    /// More must be made of a kind that is to die out.
    GrowItFirst,
    EveryMealIsNeeded,
}

pub struct Rung {
    pub kinds: usize,
    pub meals: RangeInclusive<u32>,
    /// Of each kind. The table of losses has room for 14.
    pub most: u32,
    pub ideas: &'static [Idea],
    /// Whether an eater may stay what it is, and whether two may vanish together.
    pub may_stay: bool,
    pub may_vanish: bool,
}

/// Each rung brings in one idea, or joins two that are known.
pub fn rung(level: u32) -> Rung {
    use Idea::{EveryMealIsNeeded, GrowItFirst, TheCommonestGoes, TheScarcestWins};
    let (kinds, meals, most, ideas): (_, _, _, &[_]) = match level {
        ..=1 => (3, 1..=2, 2, &[]),
        2 | 3 => (4, 3..=3, 3, &[]),
        4 => (4, 2..=4, 5, &[TheCommonestGoes]),
        5..=7 => (4, 2..=4, 6, &[GrowItFirst]),
        8 | 9 => (4, 3..=4, 7, &[TheCommonestGoes, GrowItFirst]),
        10 | 11 => (4, 3..=4, 8, &[EveryMealIsNeeded]),
        12..=14 => (4, 3..=4, 11, &[TheScarcestWins]),
        15..=17 => (4, 3..=4, 12, &[EveryMealIsNeeded, TheCommonestGoes]),
        _ => (4, 3..=4, 14, &[EveryMealIsNeeded, GrowItFirst]),
    };
    Rung { kinds, meals, most, ideas, may_stay: level >= 12, may_vanish: level >= 15 }
}

/// A level's luck, in tosses of a coin. No range reaches into that of three levels higher.
pub fn tosses(level: u32) -> Range<u32> {
    match level {
        ..=1 => 0..1,
        2..=4 => 1..2,
        5 | 6 => 2..3,
        7..=9 => 3..5,
        10..=12 => 5..7,
        13 | 14 => 7..8,
        15 => 7..10,
        16 | 17 => 8..10,
        _ => 10..30,
    }
}

impl Idea {
    pub fn is_needed(self, grades: &Grades<'_, Packed>, start: u32, kinds: usize) -> bool {
        let (forest, at_first) = (grades.puzzle, start.to_le_bytes());
        let always_ends = |holds: &dyn Fn(Counts) -> bool| {
            grades
                .is_needed(start, |_, _, after| holds(after.to_le_bytes()) && forest.is_goal(after))
        };
        let leads =
            |counts: Counts, kind| (0..kinds).all(|it| it == kind || counts[it] < counts[kind]);
        match self {
            Self::TheCommonestGoes => {
                (0..kinds).any(|kind| leads(at_first, kind) && always_ends(&|end| end[kind] == 0))
            }
            Self::TheScarcestWins => (0..kinds).any(|kind| {
                (0..kinds).all(|it| it == kind || at_first[it] > at_first[kind])
                    && always_ends(&|end| leads(end, kind))
            }),
            Self::GrowItFirst => (0..kinds).any(|kind| {
                grades.is_needed(start, |_, meal, _| meal.change(kind) > 0)
                    && always_ends(&|end| end[kind] == 0)
            }),
            Self::EveryMealIsNeeded => forest
                .moves()
                .iter()
                .all(|&meal| grades.is_needed(start, |_, made, _| made == meal)),
        }
    }
}
