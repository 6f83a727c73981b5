//! Which loads may cross.

use std::cmp::Reverse;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::name;
use crate::puzzle::MOST_SEATS;
use crate::search::{Algorithm, Puzzle, Search};

/// Some of a ferry's items: a load, or what is on a bank. [`Ferry::names`] lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Items(u16);

impl Items {
    /// The items whose count is not 0.
    pub(crate) fn counted(counts: &[u16]) -> Self {
        Self(counts.iter().rev().fold(0, |items, &count| items << 1 | u16::from(count > 0)))
    }

    /// For each item that a puzzle may have, 1 if it is among these and otherwise 0.
    pub(crate) fn counts(self) -> [u32; Ferry::MOST_ITEMS] {
        std::array::from_fn(|item| u32::from(self.0 >> item & 1))
    }

    /// The place of the first item.
    pub(crate) fn place(self) -> usize {
        self.0.trailing_zeros() as usize
    }
}

/// Where the farmer and the items are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shores {
    /// The items on the near bank, where everything starts.
    pub near: Items,
    /// Whether the farmer and the boat are on the far bank.
    pub farmer_across: bool,
}

/// Why a load may not cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The boat would be too full.
    Seats,
    /// The load is not on the farmer's bank.
    NotHere,
    /// The first item would be left to eat the second.
    Eats(Items, Items),
}

/// Why there is no such puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FerryError {
    /// There is nothing to carry, or more than [`Ferry::MOST_ITEMS`].
    #[error("a ferry carries from 1 to {} different items", Ferry::MOST_ITEMS)]
    Items,
    /// The boat has no seats, or more than [`MOST_SEATS`].
    #[error("the boat must have from 1 to {MOST_SEATS} seats")]
    Seats,
    /// A name is empty, too long or not printable.
    #[error("{0:?} cannot be a name: use 1 to 40 characters, and no control characters")]
    Name(String),
    /// An item is its own food.
    #[error("{0:?} cannot eat itself: give the eater and its food different names")]
    EatsItself(String),
}

/// One ferry puzzle. A move is the load that the farmer takes, which may be nothing.
#[derive(Clone, Debug)]
pub struct Ferry {
    names: Vec<String>,
    pairs: Vec<(Items, Items)>,
    seats: u32,
    loads: Vec<Items>,
    /// For every 64 loads and each item, a bit for each load that has the item.
    holders: Vec<[u64; Self::MOST_ITEMS]>,
    /// For every set of items, the first pair that it holds whole.
    dangers: Vec<Option<(Items, Items)>>,
}

impl Ferry {
    /// The most items that a farmer may own.
    pub const MOST_ITEMS: usize = 12;

    /// A puzzle of `(eater, food)` pairs, further items that are in no pair, and the seats beside
    /// the farmer's. Names that differ only in case, spacing or Unicode form are one item.
    ///
    /// # Errors
    ///
    /// If a name is unusable, an item eats itself, or a number is out of range.
    pub fn new(eats: &[(&str, &str)], others: &[&str], seats: u32) -> Result<Self, FerryError> {
        if !(1..=MOST_SEATS).contains(&seats) {
            return Err(FerryError::Seats);
        }
        let (mut names, mut pairs) = (Vec::new(), Vec::new());
        for &(eater, food) in eats {
            let pair = (enrol(&mut names, eater)?, enrol(&mut names, food)?);
            if pair.0 == pair.1 {
                return Err(FerryError::EatsItself(eater.trim().to_owned()));
            }
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
        for name in others {
            enrol(&mut names, name)?;
        }
        if names.is_empty() {
            return Err(FerryError::Items);
        }
        let dangers = (0..1_u16 << names.len())
            .map(|set| pairs.iter().copied().find(|(eater, food)| (eater.0 | food.0) & !set == 0))
            .collect();
        Ok(Self { names, pairs, seats, loads: Vec::new(), holders: Vec::new(), dangers }
            .with_seats(seats))
    }

    fn with_seats(self, seats: u32) -> Self {
        let mut loads: Vec<_> =
            (0..=self.everything()).filter(|load| load.count_ones() <= seats).map(Items).collect();
        loads.sort_by_key(|load| Reverse(load.0.count_ones()));
        let bits = |loads: &[Items], item| {
            loads.iter().rev().fold(0, |bits, load| bits << 1 | u64::from(load.0 >> item & 1))
        };
        let holders =
            loads.chunks(64).map(|loads| std::array::from_fn(|item| bits(loads, item))).collect();
        Self { seats, loads, holders, ..self }
    }

    /// The names of some items, in the order in which they were first given.
    pub fn names(&self, items: Items) -> impl Iterator<Item = &str> {
        let chosen = self.names.iter().enumerate().filter(move |(i, _)| items.0 >> i & 1 == 1);
        chosen.map(|(_, name)| name.as_str())
    }

    /// The fewest seats with which this puzzle can be solved. A seat for every item always works.
    #[must_use]
    pub fn smallest_seats(&self) -> u32 {
        let all = self.everything().count_ones();
        let works = |&seats: &u32| {
            Search::new(self.clone().with_seats(seats), Algorithm::Dfs).finish().moves().is_some()
        };
        (1..all).find(works).unwrap_or(all)
    }

    /// The items on the farmer's bank.
    fn here(&self, shores: Shores) -> Items {
        if shores.farmer_across { Items(self.everything() & !shores.near.0) } else { shores.near }
    }

    /// The first pair of an eater and its food that some items hold.
    #[inline]
    fn danger_among(&self, items: Items) -> Option<(Items, Items)> {
        *self.dangers.get(usize::from(items.0))?
    }

    pub(crate) fn pairs(&self) -> &[(Items, Items)] {
        &self.pairs
    }

    pub(crate) fn seats(&self) -> u32 {
        self.seats
    }

    fn everything(&self) -> u16 {
        (1 << self.names.len()) - 1
    }
}

/// The item with this name, which is added if it is new.
fn enrol(names: &mut Vec<String>, name: &str) -> Result<Items, FerryError> {
    let name = name.trim();
    let key = name::key(name);
    if key.is_empty() || name.nfc().count() > 40 || name.contains(char::is_control) {
        return Err(FerryError::Name(name.chars().take(50).collect()));
    }
    let known = names.iter().position(|known| name::key(known) == key);
    let place = known.unwrap_or_else(|| {
        names.push(name.to_owned());
        names.len() - 1
    });
    if place < Ferry::MOST_ITEMS { Ok(Items(1 << place)) } else { Err(FerryError::Items) }
}

impl Puzzle for Ferry {
    type State = Shores;
    type Move = Items;
    type Refusal = Refusal;

    /// A ferry has 8,192 states at most, so memory is no concern, but up to 4,096 moves in each.
    const BUDGET: u64 = 200_000_000;

    fn start(&self) -> Shores {
        Shores { near: Items(self.everything()), farmer_across: false }
    }

    fn moves(&self) -> &[Items] {
        &self.loads
    }

    #[inline]
    fn apply(&self, shores: Shores, load: Items) -> Result<Shores, Refusal> {
        if !self.may_apply(shores, load) {
            return Err(Refusal::NotHere);
        }
        if load.0.count_ones() > self.seats {
            return Err(Refusal::Seats);
        }
        if let Some((eater, food)) = self.danger_among(Items(self.here(shores).0 ^ load.0)) {
            return Err(Refusal::Eats(eater, food));
        }
        Ok(Shores { near: Items(shores.near.0 ^ load.0), farmer_across: !shores.farmer_across })
    }

    #[inline]
    fn may_apply(&self, shores: Shores, load: Items) -> bool {
        load.0 & !self.here(shores).0 == 0
    }

    /// Tests 64 loads at once, each as one bit.
    fn sift(&self, shores: Shores, places: Range<usize>, sifted: &mut [usize]) -> usize {
        let here = self.here(shores).0;
        // All ones for an item on the other bank, and 0 for one that is here.
        let away: [u64; Self::MOST_ITEMS] =
            std::array::from_fn(|item| u64::from(here >> item & 1).wrapping_sub(1));
        let mut count = 0;
        for (first, holders) in (0..places.end).step_by(64).zip(&self.holders) {
            let not_here =
                holders.iter().zip(away).fold(0, |bits, (&loads, away)| bits | loads & away);
            let mut allowed = !not_here;
            for &(eater, food) in &self.pairs {
                let not_left_behind = |item: Items| holders[item.place()] | away[item.place()];
                allowed &= not_left_behind(eater) | not_left_behind(food);
            }
            while allowed != 0 {
                let place = first + allowed.trailing_zeros() as usize;
                if place >= places.end {
                    break;
                }
                sifted[count] = place;
                count += usize::from(place >= places.start);
                allowed &= allowed - 1;
            }
        }
        count
    }

    #[inline]
    fn is_goal(&self, shores: Shores) -> bool {
        shores.near.0 == 0 && shores.farmer_across
    }

    /// Full boats over and empty boats back, as if nothing ate anything.
    #[inline]
    fn estimate(&self, shores: Shores) -> u32 {
        let trips = shores.near.0.count_ones().div_ceil(self.seats);
        if shores.farmer_across { 2 * trips } else { 2 * trips.max(1) - 1 }
    }

    fn numbers(&self) -> usize {
        2 << self.names.len()
    }

    #[inline]
    fn number(&self, shores: Shores) -> usize {
        2 * usize::from(shores.near.0) + usize::from(shores.farmer_across)
    }
}
