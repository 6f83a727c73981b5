//! The two built-in crossings have smaller states of their own, in which a search is much faster.

use super::ferry::{Ferry, Items, Shores};
use super::river::{self, Animals, Banks, River};
use super::state::{Load, State, padded};
use crate::vocabulary::Side;

/// The same puzzle as a description's, with the same moves in the same order.
#[derive(Clone)]
pub enum Fast {
    Ferry(Ferry),
    River(River),
}

impl From<Items> for Load {
    fn from(items: Items) -> Self {
        Self(padded(&items.counts()))
    }
}

impl From<Shores> for State {
    fn from(shores: Shores) -> Self {
        let boat = if shores.farmer_across { Side::Right } else { Side::Left };
        Self::new(padded(&shores.near.counts()), boat)
    }
}

impl From<Animals> for Load {
    fn from(animals: Animals) -> Self {
        Self(padded(&[animals.chickens, animals.wolves]))
    }
}

impl From<Banks> for State {
    fn from(Banks { left, boat }: Banks) -> Self {
        let boat = if boat == river::Side::Left { Side::Left } else { Side::Right };
        Self::new(padded(&[left.chickens, left.wolves]), boat)
    }
}

impl State {
    pub fn on_the_ferry(self) -> Shores {
        Shores { near: Items::counted(&self.left), farmer_across: self.boat == Side::Right }
    }

    pub fn on_the_river(self) -> Banks {
        let left = Animals { chickens: self.left[0].into(), wolves: self.left[1].into() };
        Banks {
            left,
            boat: if self.boat == Side::Left { river::Side::Left } else { river::Side::Right },
        }
    }
}
