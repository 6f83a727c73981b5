//! The terms of one crossing: who crosses, in what boat, and under which rules.

use super::rule::Rule;
use super::state::{Counts, Load, State, padded};
use crate::puzzle::side::Side;

#[derive(Clone)]
pub struct Terms {
    /// For each kind.
    pub everyone: Counts,
    pub traits: Vec<Traits>,
    pub start: State,
    pub goal: State,
    pub rules: Vec<Rule>,
    pub seats: u32,
    pub most_weight: Option<u32>,
    /// No crossing may end later than this.
    pub most_minutes: Option<u16>,
    /// Whether somebody who is none of the kinds rows every crossing, and keeps the peace beside the boat.
    pub has_ferryman: bool,
}

#[derive(Clone, Copy)]
pub struct Traits {
    pub rows: bool,
    pub weight: u32,
    pub minutes: u32,
}

impl Default for Traits {
    fn default() -> Self {
        Self { rows: true, weight: 0, minutes: 1 }
    }
}

impl Terms {
    /// Everybody must row from the left bank to the right, and there are no rules yet.
    pub fn new(counts: &[u32], seats: u32) -> Self {
        let everyone = padded(counts);
        Self {
            everyone,
            traits: vec![Traits::default(); counts.len()],
            start: State::new(everyone, Side::Left),
            goal: State::new(Counts::default(), Side::Right),
            rules: Vec::new(),
            seats,
            most_weight: None,
            most_minutes: None,
            has_ferryman: false,
        }
    }

    #[inline]
    pub fn bank(&self, state: State, side: Side) -> Counts {
        match side {
            Side::Left => state.left,
            Side::Right => std::array::from_fn(|kind| self.everyone[kind] - state.left[kind]),
        }
    }

    /// Whether everybody starts beside the boat, and must reach the other bank.
    pub fn is_from_bank_to_bank(&self) -> bool {
        self.bank(self.start, self.start.boat) == self.everyone
            && self.bank(self.goal, self.start.boat) == Counts::default()
    }

    pub fn counts_on(&self, state: State, side: Side) -> Vec<u32> {
        self.bank(state, side)[..self.traits.len()].iter().map(|&count| count.into()).collect()
    }

    pub fn counts_in(&self, load: Load) -> Vec<u32> {
        load.0[..self.traits.len()].iter().map(|&count| count.into()).collect()
    }

    /// Each kind that is in a load, with how many.
    pub fn aboard(&self, load: Load) -> impl Iterator<Item = (u8, &Traits)> {
        load.0.into_iter().zip(&self.traits).filter(|&(count, _)| count > 0)
    }

    pub fn is_too_heavy(&self, load: Load) -> bool {
        let weights =
            self.aboard(load).map(|(count, own)| u64::from(count) * u64::from(own.weight));
        self.most_weight.is_some_and(|most| weights.sum::<u64>() > most.into())
    }

    pub fn has_a_rower(&self, load: Load) -> bool {
        self.has_ferryman || self.aboard(load).any(|(_, own)| own.rows)
    }

    /// Whether a cost is told in minutes, and not in crossings.
    pub fn is_timed(&self) -> bool {
        self.most_minutes.is_some() || self.has_own_minutes()
    }

    pub fn has_own_minutes(&self) -> bool {
        self.traits.iter().any(|own| own.minutes != 1)
    }
}
