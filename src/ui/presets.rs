//! The puzzles that come ready-made.

use super::settings::Exhibit;
use crate::tale::language::ferry::{CABBAGE, GOAT, HEN, LION, WOLF};
use crate::tale::language::screen as say;

#[derive(Clone, Copy)]
pub enum Setup {
    /// Goats, wolves and lions.
    Forest([u32; 3]),
    /// Who eats what, and the seats.
    Ferry(&'static [(&'static str, &'static str)], u32),
    /// Chickens, wolves and seats.
    River([u32; 3]),
}

impl Setup {
    pub fn exhibit(self) -> Exhibit {
        match self {
            Self::Forest(_) => Exhibit::Forest,
            Self::Ferry(..) => Exhibit::Ferry,
            Self::River(_) => Exhibit::River,
        }
    }
}

const RIDDLE: Setup = Setup::Ferry(&[(WOLF, GOAT), (GOAT, CABBAGE)], 1);
const WITH_A_LION: &[(&str, &str)] = &[(WOLF, GOAT), (LION, GOAT), (GOAT, CABBAGE)];
const FARM: Setup = Setup::Ferry(
    &[(WOLF, GOAT), (WOLF, HEN), (LION, GOAT), (LION, HEN), (GOAT, CABBAGE), (HEN, CABBAGE)],
    2,
);

pub const FERRIES: [(&str, Setup); 4] = [
    (say::FERRIES[0], RIDDLE),
    (say::FERRIES[1], Setup::Ferry(WITH_A_LION, 2)),
    (say::FERRIES[2], FARM),
    (say::FERRIES[3], Setup::Ferry(WITH_A_LION, 1)),
];

/// From easy to hard. The attract mode tells these too.
pub const CHALLENGES: [(&str, Setup); 7] = [
    (say::EASY_FOREST, Setup::Forest([2, 3, 2])),
    (say::EASY_FERRY, RIDDLE),
    (say::TRICKY_FOREST, Setup::Forest([3, 8, 5])),
    (say::TRICKY_RIVER, Setup::River([3, 3, 2])),
    (say::HARD_FERRY, FARM),
    (say::HARD_RIVER, Setup::River([5, 5, 3])),
    (say::HARD_FOREST, Setup::Forest([17, 55, 6])),
];
