//! A ferry in a state of one bit for each item, in which a search is many times faster. A property
//! test holds it to the rulebook.

use std::ops::Range;

use super::loads;
use super::rule::Rule;
use super::state::{Counts, Load, MOST_KINDS, State};
use super::terms::Terms;
use crate::puzzle::side::Side;
use crate::search::Puzzle;

/// A bit for each item that is among them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Items(u16);

impl Items {
    fn counted(counts: Counts) -> Self {
        Self(counts.iter().rev().fold(0, |items, &count| items << 1 | u16::from(count > 0)))
    }

    fn counts(self) -> Counts {
        std::array::from_fn(|item| self.0 >> item & 1)
    }
}

impl From<Items> for Load {
    fn from(items: Items) -> Self {
        Self(items.counts().map(|count| u8::from(count > 0)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shores {
    /// The items on the near bank, where everything starts.
    near: Items,
    farmer_across: bool,
}

impl From<Shores> for State {
    fn from(shores: Shores) -> Self {
        Self::new(shores.near.counts(), if shores.farmer_across { Side::Right } else { Side::Left })
    }
}

impl From<State> for Shores {
    fn from(state: State) -> Self {
        Self { near: Items::counted(state.left), farmer_across: state.boat == Side::Right }
    }
}

#[derive(Clone)]
pub struct Ferry {
    everything: u16,
    /// Each eater and its food.
    pairs: Vec<[usize; 2]>,
    seats: u32,
    loads: Vec<Items>,
    /// For every 64 loads and each item, a bit for each load that has the item.
    holders: Vec<[u64; MOST_KINDS]>,
    /// For every set of items, whether it holds no pair whole.
    is_safe: Vec<bool>,
}

impl Ferry {
    /// The terms must be those of a ferry.
    pub fn new(terms: &Terms) -> Self {
        let Items(everything) = Items::counted(terms.everyone);
        let pairs: Vec<_> = terms.rules.iter().map(Rule::eater_and_food).collect();
        let is_safe =
            |set: u16| pairs.iter().all(|&[eater, food]| set >> eater & set >> food & 1 == 0);
        let is_safe = (0..=everything).map(is_safe).collect();
        let loads = loads::all(terms).unwrap_or_default();
        let loads: Vec<_> =
            loads.iter().map(|load| Items::counted(load.0.map(u16::from))).collect();
        let bits = |loads: &[Items], item| {
            loads.iter().rev().fold(0, |bits, load| bits << 1 | u64::from(load.0 >> item & 1))
        };
        let holders =
            loads.chunks(64).map(|loads| std::array::from_fn(|item| bits(loads, item))).collect();
        Self { everything, pairs, seats: terms.seats, loads, holders, is_safe }
    }

    /// The items on the farmer's bank.
    fn here(&self, shores: Shores) -> Items {
        if shores.farmer_across { Items(self.everything & !shores.near.0) } else { shores.near }
    }
}

impl Puzzle for Ferry {
    type State = Shores;
    type Move = Items;
    type Refusal = ();

    /// A ferry has 8,192 states at most, so memory is no concern, but up to 4,096 moves in each.
    const BUDGET: u64 = 200_000_000;

    fn start(&self) -> Shores {
        Shores { near: Items(self.everything), farmer_across: false }
    }

    fn moves(&self) -> &[Items] {
        &self.loads
    }

    #[inline]
    fn apply(&self, shores: Shores, load: Items) -> Result<Shores, ()> {
        let Items(here) = self.here(shores);
        if load.0 & !here != 0 || !self.is_safe[usize::from(here ^ load.0)] {
            return Err(());
        }
        Ok(Shores { near: Items(shores.near.0 ^ load.0), farmer_across: !shores.farmer_across })
    }

    /// Tests 64 loads at once, each as one bit.
    fn sift(&self, shores: Shores, places: Range<usize>, sifted: &mut [usize]) -> usize {
        let here = self.here(shores).0;
        // All ones for an item on the other bank, and 0 for one that is here.
        let away: [u64; MOST_KINDS] =
            std::array::from_fn(|item| u64::from(here >> item & 1).wrapping_sub(1));
        let mut count = 0;
        for (first, holders) in (0..places.end).step_by(64).zip(&self.holders) {
            let not_here =
                holders.iter().zip(away).fold(0, |bits, (&loads, away)| bits | loads & away);
            let mut allowed = !not_here;
            for &[eater, food] in &self.pairs {
                let not_left_behind = |item: usize| holders[item] | away[item];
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
        2 * self.is_safe.len()
    }

    #[inline]
    fn number(&self, shores: Shores) -> usize {
        2 * usize::from(shores.near.0) + usize::from(shores.farmer_across)
    }
}
