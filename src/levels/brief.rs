//! What is asked of a family's inventor, and what it hands back.

use std::ops::Range;

use super::random::Random;

use super::album::Animal;
use crate::words::Message;

/// No best solution of a level is longer.
pub const MOST_MOVES: u32 = 25;

/// A puzzle that fits its level, before it has a cast.
pub trait Draft {
    /// How many kinds it has.
    fn kinds(&self) -> usize;

    /// A pool of titles that suit it.
    fn title(&self) -> Message;

    /// Its puzzle file, without a title. It gives each of the animals the part that suits it.
    fn file(&self, cast: Vec<Animal>) -> String;
}

/// Draws one puzzle, and keeps it if it fits its level.
pub type Attempt = dyn FnMut(Brief, &mut Random) -> Option<Box<dyn Draft>>;

/// What is asked of one family's level.
#[derive(Clone, Copy)]
pub struct Brief {
    pub level: u32,
    /// The remainder by [`Brief::GROUPS`] that the puzzle's fingerprint must have. Seeds that ask
    /// for different remainders cannot get the same puzzle under other names.
    pub group: Option<u64>,
}

impl Brief {
    pub const GROUPS: u64 = 16;

    /// Each row describes one part of the puzzle, such as a kind, without regard to any name.
    pub fn admits(self, mut rows: Vec<[u32; 6]>) -> bool {
        rows.sort_unstable();
        let fingerprint = Random::new(rows.into_iter().flatten()).next();
        self.group.is_none_or(|group| fingerprint % Self::GROUPS == group)
    }
}

/// Whether a luck is that of so many tosses of a coin, give or take: a range of 3 to 5 takes any
/// luck from one in 8 down to, but not including, one in 32.
pub fn is_as_lucky_as(luck: f64, tosses: &Range<u32>) -> bool {
    let luck_of = |tosses: u32| (0..tosses).fold(1.0, |luck, _| luck / 2.0);
    luck_of(tosses.end) < luck && luck <= luck_of(tosses.start)
}
