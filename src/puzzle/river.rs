//! Chickens and wolves in a state of two counts, in which a search is many times faster.
//! A property test holds it to the rulebook.

use super::crossing::state::{Load, State, padded};
use super::limits::{MOST_NUMBERED_STATES, MOST_SEATS};
use super::side::Side;
use crate::search::Puzzle;

/// The animals on a bank or in the boat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Animals {
    /// How many chickens.
    pub chickens: u32,
    /// How many wolves.
    pub wolves: u32,
}

impl Animals {
    fn is_safe(self) -> bool {
        self.chickens == 0 || self.wolves <= self.chickens
    }

    fn without(self, others: Self) -> Option<Self> {
        let chickens = self.chickens.checked_sub(others.chickens)?;
        Some(Self { chickens, wolves: self.wolves.checked_sub(others.wolves)? })
    }

    pub(crate) fn total(self) -> u32 {
        self.chickens.saturating_add(self.wolves)
    }
}

/// Who is on the left bank, and where the boat is. Everyone else is on the right bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Banks {
    pub(crate) left: Animals,
    pub(crate) boat: Side,
}

impl From<Animals> for Load {
    fn from(animals: Animals) -> Self {
        Self(padded(&[animals.chickens, animals.wolves]))
    }
}

impl From<Banks> for State {
    fn from(Banks { left, boat }: Banks) -> Self {
        Self::new(padded(&[left.chickens, left.wolves]), boat)
    }
}

impl From<State> for Banks {
    fn from(State { left, boat, .. }: State) -> Self {
        Self { left: Animals { chickens: left[0].into(), wolves: left[1].into() }, boat }
    }
}

/// Why there is no such puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RiverError {
    /// There is nobody to cross.
    #[error("there are no animals: give at least one chicken or wolf")]
    NoAnimals,
    /// A count is past 10,000.
    #[error("a river has at most 10,000 animals of each species")]
    TooMany,
    /// The boat has no seats, or more than 20.
    #[error("the boat must have from 1 to {MOST_SEATS} seats")]
    Seats,
    /// The left bank has more animals than there are.
    #[error("the left bank has more animals than there are in all")]
    NotAmongThem,
    /// A bank already breaks the rule.
    #[error(
        "wolves already outnumber chickens ({} to {}): a bank with any chickens needs at least \
         as many chickens as wolves", .1.wolves, .1.chickens
    )]
    Outnumbered(Side, Animals),
}

/// One river puzzle. A move is the boat's load.
#[derive(Clone, Debug)]
pub struct River {
    everyone: Animals,
    seats: u32,
    start: Banks,
    goal: Banks,
    loads: Vec<Animals>,
}

impl River {
    /// The most animals of one species.
    pub(crate) const MOST: u32 = 10_000;

    /// Everyone starts on the right bank and must reach the left.
    ///
    /// # Errors
    ///
    /// If a number is out of range, or the wolves already outnumber the chickens.
    pub fn new(everyone: Animals, seats: u32) -> Result<Self, RiverError> {
        let start = Banks { left: Animals::default(), boat: Side::Right };
        Self::between(everyone, start, Banks { left: everyone, boat: Side::Left }, seats)
    }

    /// Any legal start and goal.
    pub(crate) fn between(
        everyone: Animals,
        start: Banks,
        goal: Banks,
        seats: u32,
    ) -> Result<Self, RiverError> {
        if !(1..=MOST_SEATS).contains(&seats) {
            return Err(RiverError::Seats);
        }
        Self::check(everyone, start)?;
        Self::check(everyone, goal)?;
        Ok(Self { everyone, seats, start, goal, loads: Vec::new() }.with_seats(seats))
    }

    pub(crate) fn with_seats(&self, seats: u32) -> Self {
        let loads = (0..=seats)
            .flat_map(|wolves| {
                (0..=seats - wolves).map(move |chickens| Animals { chickens, wolves })
            })
            .skip(1)
            .collect();
        Self { seats, loads, ..*self }
    }

    /// Whether a puzzle may start or end like this.
    pub(crate) fn check(everyone: Animals, banks: Banks) -> Result<(), RiverError> {
        if everyone.total() == 0 {
            return Err(RiverError::NoAnimals);
        }
        if everyone.chickens.max(everyone.wolves) > Self::MOST {
            return Err(RiverError::TooMany);
        }
        let right = everyone.without(banks.left).ok_or(RiverError::NotAmongThem)?;
        let both = [(Side::Left, banks.left), (Side::Right, right)];
        match both.into_iter().find(|(_, bank)| !bank.is_safe()) {
            Some((side, bank)) => Err(RiverError::Outnumbered(side, bank)),
            None => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn bank(&self, banks: Banks, side: Side) -> Animals {
        match side {
            Side::Left => banks.left,
            Side::Right => self.everyone.without(banks.left).unwrap_or_default(),
        }
    }

    pub(crate) fn everyone(&self) -> Animals {
        self.everyone
    }

    pub(crate) fn seats(&self) -> u32 {
        self.seats
    }

    pub(crate) fn goal(&self) -> Banks {
        self.goal
    }

    /// How many different numbers of wolves a bank with some of the chickens may have, at most.
    fn band(&self) -> u32 {
        (self.everyone.chickens + 1).saturating_sub(self.everyone.wolves)
    }

    /// The fewest crossings that give one bank its share of the animals, ignoring who eats whom.
    #[inline]
    fn crossings_to_fill(&self, banks: Banks, side: Side) -> u32 {
        // Every arrival brings `seats` at most, and every departure takes one at least. Where the
        // boat is and where it must end fix the difference between their numbers.
        let (is_here, ends_here) =
            (u32::from(banks.boat == side), u32::from(self.goal.boat == side));
        let wanted = self.bank(self.goal, side).total() + is_here;
        let missing =
            wanted.saturating_sub(self.bank(banks, side).total().saturating_add(ends_here));
        // One of the banks misses nobody, which spares it the slow division.
        let boats = if missing == 0 { 0 } else { missing.div_ceil((self.seats - 1).max(1)) };
        let arrivals = boats.max(ends_here.saturating_sub(is_here));
        2 * arrivals + is_here - ends_here
    }
}

impl Puzzle for River {
    type State = Banks;
    type Move = Animals;
    type Refusal = ();

    /// A big boat has 230 loads, and most lead nowhere new, so moves say little about memory.
    const BUDGET: u64 = 150_000_000;
    const STATE_BUDGET: usize = 3_500_000;

    fn start(&self) -> Banks {
        self.start
    }

    fn moves(&self) -> &[Animals] {
        &self.loads
    }

    #[inline]
    fn apply(&self, banks: Banks, load: Animals) -> Result<Banks, ()> {
        let boat = banks.boat.opposite();
        let behind = self.bank(banks, banks.boat).without(load).ok_or(())?;
        let ahead = self.everyone.without(behind).ok_or(())?;
        if !(1..=self.seats).contains(&load.total()) || !behind.is_safe() || !ahead.is_safe() {
            return Err(());
        }
        Ok(Banks { left: if boat == Side::Left { ahead } else { behind }, boat })
    }

    #[inline]
    fn is_goal(&self, banks: Banks) -> bool {
        banks == self.goal
    }

    #[inline]
    fn estimate(&self, banks: Banks) -> u32 {
        self.crossings_to_fill(banks, Side::Left).max(self.crossings_to_fill(banks, Side::Right))
    }

    fn numbers(&self) -> usize {
        let Animals { chickens, wolves } = self.everyone;
        let numbers = 2 * (2 * (wolves as usize + 1) + chickens as usize * self.band() as usize);
        if numbers <= MOST_NUMBERED_STATES { numbers } else { 0 }
    }

    /// A bank with none or all of the chickens may have any wolves. Otherwise both banks are safe
    /// only in a narrow band, of at most as many wolves as chickens.
    #[inline]
    fn number(&self, Banks { left, boat }: Banks) -> usize {
        let (everyone, band) = (self.everyone, self.band() as usize);
        let (edge, spare) = (everyone.wolves as usize + 1, left.chickens.wrapping_sub(left.wolves));
        let place = if left.wolves > everyone.wolves {
            return usize::MAX;
        } else if left.chickens == 0 || left.chickens == everyone.chickens {
            edge * usize::from(left.chickens > 0) + left.wolves as usize
        } else if spare < self.band() {
            2 * edge + left.chickens as usize * band + spare as usize
        } else {
            return usize::MAX;
        };
        2 * place + boat as usize
    }
}
