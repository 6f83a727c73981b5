//! One crossing as data, from a file or from the program itself.

use super::rule::Rule;
use super::setting::Setting;
use super::state::{Counts, Load, State};
use crate::puzzle::cast::{self, Kind};
use crate::vocabulary::{Arg, Figure, Message, Side};

#[derive(Clone)]
pub struct Description {
    pub kinds: Vec<Kind>,
    /// For each kind.
    pub everyone: Counts,
    pub traits: Vec<Traits>,
    /// The kinds whose count is 0. They take no part, but a checked path may name them.
    pub absent: Vec<Kind>,
    pub start: State,
    pub goal: State,
    pub rules: Vec<Rule>,
    pub seats: u32,
    pub most_weight: Option<u32>,
    /// No crossing may end later than this.
    pub most_minutes: Option<u16>,
    pub setting: Setting,
    /// Somebody who is none of the kinds, rows every crossing, and keeps the peace beside the boat.
    pub rower: Option<Figure>,
    pub wording: Wording,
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

/// The text and the pictures that are particular to one crossing.
#[derive(Clone)]
pub struct Wording {
    pub title: Message,
    /// Who is on the title card, and who on the last.
    pub cast: Vec<Figure>,
    pub emblem: Figure,
    /// The keys of the names of the left bank and the right.
    pub banks: [&'static str; 2],
    /// The opening in its author's own words, which takes the place of the usual one.
    pub intro: Option<Message>,
    /// Who wants to go where, and what makes that hard besides a file's rules. Each telling draws
    /// its own wording of each.
    pub arrival: Vec<Message>,
    pub hardships: Vec<Message>,
    /// The goal as Play says it, and what limits a load, a page to a sentence.
    pub goal: Message,
    pub limits: Vec<(Limit, Message)>,
    /// The keys of the refusals of a load that is too large, and of one in which nobody rows.
    pub too_many: &'static str,
    pub nobody_rows: &'static str,
}

#[derive(Clone, Copy)]
pub enum Limit {
    Seats,
    Rowers,
    Weight,
    Minutes,
    Deadline,
}

impl Wording {
    /// For a crossing from the near bank to the far one. Its lists of sentences are left empty.
    pub fn usual(title: Message, kinds: &[Kind]) -> Self {
        let cast: Vec<_> = kinds.iter().take(3).map(|kind| kind.figure).collect();
        Self {
            title,
            emblem: cast.first().copied().unwrap_or(Figure("boat")),
            cast,
            banks: ["bank-near", "bank-far"],
            intro: None,
            arrival: Vec::new(),
            hardships: Vec::new(),
            goal: Message::new("crossing-goal"),
            limits: Vec::new(),
            too_many: "crossing-too-many",
            nobody_rows: "crossing-nobody-rows",
        }
    }
}

impl Description {
    /// Everybody must row from the left bank to the right, and there are no rules yet.
    pub fn new(title: Message, kinds: Vec<Kind>, everyone: Counts, seats: u32) -> Self {
        Self {
            wording: Wording::usual(title, &kinds),
            traits: vec![Traits::default(); kinds.len()],
            kinds,
            everyone,
            absent: Vec::new(),
            start: State::new(everyone, Side::Left),
            goal: State::new(Counts::default(), Side::Right),
            rules: Vec::new(),
            seats,
            most_weight: None,
            most_minutes: None,
            setting: Setting::RIVER,
            rower: None,
        }
    }

    #[inline]
    pub fn bank(&self, state: State, side: Side) -> Counts {
        match side {
            Side::Left => state.left,
            Side::Right => std::array::from_fn(|kind| self.everyone[kind] - state.left[kind]),
        }
    }

    pub fn counts_on(&self, state: State, side: Side) -> Vec<u32> {
        self.bank(state, side)[..self.kinds.len()].iter().map(|&count| count.into()).collect()
    }

    pub fn counts_in(&self, load: Load) -> Vec<u32> {
        load.0[..self.kinds.len()].iter().map(|&count| count.into()).collect()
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
        self.rower.is_some() || self.aboard(load).any(|(_, own)| own.rows)
    }

    /// Whether a cost is told in minutes, and not in crossings.
    pub fn is_timed(&self) -> bool {
        self.most_minutes.is_some() || self.has_own_minutes()
    }

    pub fn has_own_minutes(&self) -> bool {
        self.traits.iter().any(|own| own.minutes != 1)
    }

    pub fn bank_name(&self, side: Side) -> Message {
        Message::new(self.wording.banks[side as usize])
    }

    /// Everyone among some counts, as a list for a sentence.
    pub fn party(&self, counts: &[u32]) -> Arg {
        Arg::all_of(cast::members(&self.kinds, counts))
    }
}
