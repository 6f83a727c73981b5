//! What a crossing has at each level, and the ideas without which it cannot be solved best.

use std::ops::{Range, RangeInclusive};

use crate::puzzle::Side;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::crossing::state::{Load, State};
use crate::puzzle::grades::Grades;

/// What makes a crossing hard, besides its seats. Each takes one sentence to say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hardship {
    Minutes,
    /// Five at most, which can be seen at a glance.
    FewMinutes,
    Weights,
    Rowers,
    Apart,
    Outnumbered,
    /// Two kinds together may not outnumber a third.
    GangingUp,
    /// One may never be left without another.
    Minded,
}

#[derive(Clone, Copy)]
pub enum Idea {
    SomebodyGoesBack,
    TheQuickestGoesBack,
    SomebodyCrossesAlone,
    TwoGoBack,
    TheSlowGoTogether,
    ASlowerOneGoesBack,
}

pub struct Rung {
    /// How many cross, of all kinds together.
    pub travellers: RangeInclusive<u32>,
    pub seats: RangeInclusive<u32>,
    pub hardships: &'static [Hardship],
    /// Hardships of lower levels, of which some may join those.
    pub extras: &'static [Hardship],
    pub ideas: &'static [Idea],
    /// Whether one with minutes may be in space, and not on a bridge.
    pub may_fly: bool,
}

/// Each new thing comes in at an odd level.
pub fn rung(level: u32) -> Rung {
    use Hardship::{Apart, GangingUp, Minded, Minutes, Outnumbered, Rowers, Weights};
    use Idea::{
        ASlowerOneGoesBack, SomebodyCrossesAlone, SomebodyGoesBack, TheQuickestGoesBack,
        TheSlowGoTogether, TwoGoBack,
    };
    let rung = |travellers, seats, hardships, extras, ideas| Rung {
        travellers,
        seats,
        hardships,
        extras,
        ideas,
        may_fly: level >= 13,
    };
    match level {
        ..=1 => rung(3..=3, 2..=2, &[], &[], &[SomebodyGoesBack]),
        2 => rung(4..=4, 3..=3, &[], &[], &[SomebodyGoesBack]),
        3 | 4 => rung(3..=3, 2..=2, &[Minutes], &[], &[TheQuickestGoesBack]),
        5 | 6 => rung(4..=5, 2..=3, &[Apart, Rowers], &[Apart, Minutes], &[TwoGoBack]),
        7 | 8 => rung(3..=4, 2..=2, &[Weights], &[], &[SomebodyCrossesAlone]),
        9 | 10 => rung(4..=6, 2..=3, &[Outnumbered, Minutes], &[Rowers], &[SomebodyGoesBack]),
        11 | 12 => rung(4..=4, 2..=2, &[Minutes], &[], &[TheSlowGoTogether]),
        13 | 14 => rung(4..=5, 2..=3, &[Minutes], &[Weights, Apart, Minded], &[ASlowerOneGoesBack]),
        15 | 16 => {
            rung(5..=6, 2..=2, &[Minutes, Apart], &[Apart, Rowers, GangingUp], &[TheSlowGoTogether])
        }
        17 | 18 => {
            rung(5..=5, 2..=2, &[Minutes, Weights], &[], &[TheSlowGoTogether, SomebodyCrossesAlone])
        }
        _ => rung(
            6..=6,
            2..=2,
            &[Minutes, Weights],
            &[Apart, Outnumbered, GangingUp],
            &[TheSlowGoTogether, SomebodyCrossesAlone],
        ),
    }
}

/// A level's luck, in tosses of a coin. No range reaches into that of three levels higher.
pub fn tosses(level: u32) -> Range<u32> {
    match level {
        ..=1 => 3..4,
        2 => 2..5,
        3 | 4 => 4..5,
        5 | 6 => 5..7,
        7 | 8 => 7..8,
        9 => 7..10,
        10 => 8..12,
        11 | 12 => 10..11,
        13..=15 => 12..16,
        16..=18 => 16..20,
        _ => 20..30,
    }
}

impl Idea {
    pub fn is_needed(self, grades: &Grades<'_, Crossing>) -> bool {
        let crossing = grades.puzzle;
        grades.is_needed(crossing.start, |state, load, _| self.is_shown_by(crossing, state, load))
    }

    fn is_shown_by(self, crossing: &Crossing, state: State, load: Load) -> bool {
        let (is_back, here) = (state.boat == Side::Right, crossing.bank(state, state.boat));
        let aboard = minutes_among(crossing, load.0.map(u16::from));
        let everyone = minutes_among(crossing, crossing.everyone);
        match self {
            Self::SomebodyGoesBack => is_back,
            Self::TheQuickestGoesBack => is_back && aboard == everyone[..1],
            Self::SomebodyCrossesAlone => !is_back && load.size() == 1,
            Self::TwoGoBack => is_back && load.size() > 1,
            Self::TheSlowGoTogether => {
                !is_back && aboard.ends_with(&everyone[everyone.len() - 2..])
            }
            Self::ASlowerOneGoesBack => {
                is_back && aboard.first() > minutes_among(crossing, here).first()
            }
        }
    }
}

/// The minutes of each traveller among some counts, the quickest first.
fn minutes_among(crossing: &Crossing, counts: impl IntoIterator<Item = u16>) -> Vec<u32> {
    let mut minutes = Vec::new();
    for (count, own) in counts.into_iter().zip(&crossing.traits) {
        minutes.extend(std::iter::repeat_n(own.minutes, count.into()));
    }
    minutes.sort_unstable();
    minutes
}
