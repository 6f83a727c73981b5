//! The lands of the path, and what each of their levels teaches.
//!
//! A link names one of these levels by its number and its seed. So no lesson's puzzles may change.

use std::ops::RangeInclusive;

use super::crossing::ladder::Hardship::{Apart, FewMinutes, Minded, Minutes, Rowers, Weights};
use super::crossing::ladder::Idea::{
    SomebodyCrossesAlone, SomebodyGoesBack, TheQuickestGoesBack, TheSlowGoTogether, TwoGoBack,
};
use super::crossing::ladder::{Hardship, Idea, Rung};
use super::forest::spell::Spell;
use crate::view::{Figure, Land};

pub const LEVELS_TO_A_LAND: u32 = 4;

/// The path ends here, so that the saved progress has a limit.
pub const LAST_LEVEL: u32 = 9999;

/// The path goes through these again and again.
pub const LANDS: [Land; 5] = [Land::MEADOW, Land::AUTUMN, Land::SNOW, Land::SHORE, Land::SPACE];

/// Who waits at the end of each.
pub const FRIENDS: [Figure; 5] =
    [Figure("cow"), Figure("badger"), Figure("penguin"), Figure("monkey"), Figure("alien")];

pub struct Lesson {
    /// The reason that its tale and its first hint give. The first two levels have none.
    pub reason: Option<&'static str>,
    pub(super) puzzle: Recipe,
}

pub(super) enum Recipe {
    Crossing(Rung),
    /// With the number of meals in a best strategy.
    Forest(&'static Spell, RangeInclusive<u32>),
}

/// The place of a level's land among [`LANDS`]. Levels count from 1.
pub fn land(level: u32) -> usize {
    (level.saturating_sub(1) / LEVELS_TO_A_LAND) as usize % LANDS.len()
}

/// After the last lesson, the second time through the lands is repeated.
pub fn lesson(level: u32) -> &'static Lesson {
    let (place, round) = (level.saturating_sub(1) as usize, LESSONS.len() / 2);
    &LESSONS[if place < round { place } else { round + place % round }]
}

/// Whether no earlier level has this one's reason.
pub fn brings_in_its_reason(level: u32) -> bool {
    let reason = lesson(level).reason;
    reason.is_some() && (1..level).all(|earlier| lesson(earlier).reason != reason)
}

/// Whether an earlier level of the same land is a forest, and so is this one.
pub fn repeats_a_spell(level: u32) -> bool {
    let is_a_forest = |level| matches!(lesson(level).puzzle, Recipe::Forest(..));
    let first = level - level.saturating_sub(1) % LEVELS_TO_A_LAND;
    is_a_forest(level) && (first..level).any(is_a_forest)
}

const fn crossing(
    reason: &'static str,
    travellers: u32,
    most_seats: u32,
    hardships: &'static [Hardship],
) -> Lesson {
    let ideas: &[Idea] = match reason.as_bytes() {
        b"quick-back" => &[TheQuickestGoesBack],
        b"taken-back" => &[TwoGoBack],
        b"slow-together" => &[TheSlowGoTogether],
        b"someone-waits" => &[SomebodyCrossesAlone],
        _ => &[SomebodyGoesBack],
    };
    let (travellers, seats) = (travellers..=travellers, 2..=most_seats);
    let rung = Rung { travellers, seats, hardships, extras: &[], ideas, may_fly: false };
    Lesson { reason: named(reason), puzzle: Recipe::Crossing(rung) }
}

const fn forest(reason: &'static str, spell: &'static Spell, meals: RangeInclusive<u32>) -> Lesson {
    Lesson { reason: named(reason), puzzle: Recipe::Forest(spell, meals) }
}

const fn named(reason: &'static str) -> Option<&'static str> {
    if reason.is_empty() { None } else { Some(reason) }
}

#[rustfmt::skip]
mod spells {
    use super::Spell;

    pub const MICE: Spell = Spell { animals: &["mouse", "owl", "fox"], meals: &[[1, 0, 2], [2, 0, 1]] };
    pub const BEARS: Spell = Spell { animals: &["frog", "hare", "fox", "bear"], meals: &[[3, 0, 1], [2, 0, 3], [2, 1, 0]] };
    pub const CROCODILES: Spell = Spell { animals: &["frog", "duck", "cat", "crocodile"], meals: &[[2, 1, 0], [1, 0, 1], [2, 0, 3]] };
    pub const SNAILS: Spell = Spell { animals: &["snail", "chicken", "dog"], meals: &[[1, 0, 1], [2, 0, 1], [2, 1, 0]] };
    pub const DRAGONS: Spell = Spell { animals: &["mouse", "cat", "wolf", "dragon"], meals: &[[3, 0, 1], [1, 0, 3], [2, 1, 2]] };
    pub const LIONS: Spell = Spell { animals: &["goat", "wolf", "lion"], meals: &[[1, 0, 2], [2, 0, 1], [2, 1, 0]] };
}
use spells::{BEARS, CROCODILES, DRAGONS, LIONS, MICE, SNAILS};

/// A land has its idea gently, has it again, goes back to an earlier one, and ends on its hardest.
#[rustfmt::skip]
static LESSONS: [Lesson; 40] = [
    crossing("", 3, 2, &[]),
    forest("", &MICE, 2..=3),
    crossing("quick-back", 3, 2, &[FewMinutes]),
    crossing("quick-back", 4, 2, &[FewMinutes]),

    forest("runs-out", &BEARS, 3..=4),
    forest("runs-out", &BEARS, 5..=5),
    crossing("quick-back", 4, 2, &[Minutes]),
    forest("runs-out", &BEARS, 6..=7),

    crossing("taken-back", 4, 2, &[Apart, Apart, Rowers]),
    crossing("taken-back", 5, 3, &[Apart, Rowers]),
    forest("runs-out", &BEARS, 7..=8),
    crossing("taken-back", 4, 2, &[Apart, Rowers, Minutes]),

    forest("save-for-later", &CROCODILES, 3..=4),
    forest("save-for-later", &CROCODILES, 5..=6),
    crossing("taken-back", 5, 3, &[Apart, Apart, Rowers]),
    forest("save-for-later", &CROCODILES, 7..=8),

    crossing("slow-together", 4, 2, &[Minutes]),
    crossing("slow-together", 5, 2, &[Minutes]),
    forest("save-for-later", &CROCODILES, 8..=9),
    crossing("slow-together", 5, 2, &[Minutes, Apart]),

    crossing("someone-waits", 4, 2, &[Weights]),
    crossing("someone-waits", 5, 2, &[Weights]),
    forest("runs-out", &BEARS, 8..=9),
    crossing("someone-waits", 4, 2, &[Weights, Minutes]),

    forest("every-turn", &SNAILS, 3..=4),
    forest("every-turn", &SNAILS, 5..=7),
    crossing("someone-waits", 5, 2, &[Weights, Minutes]),
    forest("every-turn", &SNAILS, 8..=10),

    forest("enough-already", &DRAGONS, 5..=6),
    forest("enough-already", &DRAGONS, 7..=9),
    crossing("taken-back", 5, 3, &[Apart, Rowers, Minutes]),
    forest("enough-already", &DRAGONS, 10..=12),

    forest("must-go", &LIONS, 3..=4),
    forest("must-go", &LIONS, 5..=7),
    crossing("slow-together", 5, 2, &[Minutes, Minded]),
    forest("must-go", &LIONS, 8..=10),

    crossing("slow-together", 6, 2, &[Minutes]),
    crossing("slow-together", 5, 2, &[Minutes, Weights]),
    forest("must-go", &LIONS, 10..=12),
    crossing("slow-together", 6, 2, &[Minutes, Apart]),
];
