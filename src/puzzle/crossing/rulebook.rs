//! The rulebook of every crossing: which loads may cross, and what each costs.

use std::cmp::Reverse;
use std::ops::Deref;
use std::rc::Rc;

use super::deadline::{Earliest, Position};
use super::ferry::Ferry;
use super::loads;
use super::rule::{Ban, Rule};
use super::state::{Counts, Load, State};
use super::terms::Terms;
use crate::puzzle::limits::MOST_NUMBERED_STATES;
use crate::puzzle::river::{Animals, River};
use crate::puzzle::side::Side;
use crate::search::any::{self, AnySearch, Limit};
use crate::search::{Algorithm, Puzzle};

#[derive(Clone, Copy)]
pub enum Refusal {
    Seats,
    Weight,
    NobodyRows,
    NotHere,
    /// The crossing would end after the deadline.
    Late,
    /// The rule at this place is broken by these travellers, on a bank or else in the boat.
    Breaks {
        rule: usize,
        bank: Option<Side>,
        by: Counts,
    },
}

/// Terms that are ready to be solved. It is cheap to clone.
#[derive(Clone)]
pub struct Crossing(Rc<Prepared>);

/// The same puzzle with the same moves in the same order, in a smaller state for the searches.
pub enum Fast {
    Ferry(Ferry),
    River(River),
}

struct Prepared {
    terms: Terms,
    fast: Option<Fast>,
    /// `None` if there are too many to list.
    loads: Option<Vec<Load>>,
    slowest_first: Vec<usize>,
    /// The minutes of the fastest who rows, which no crossing beats.
    least_cost: u32,
    numbered_states: usize,
}

impl Deref for Crossing {
    type Target = Terms;

    fn deref(&self) -> &Terms {
        &self.0.terms
    }
}

impl Crossing {
    /// Everybody must start on the left bank and end on the right, with no ferryman.
    pub fn new(terms: Terms) -> Self {
        Self::prepared(terms, None)
    }

    /// A ferryman takes one of each item over, and must not leave either of a pair with the other.
    pub fn of_a_ferry(items: usize, pairs: &[[usize; 2]], seats: u32) -> Self {
        let rules =
            pairs.iter().map(|pair| Rule::on_the_banks(Ban::Together(pair.into()))).collect();
        let terms = Terms { rules, has_ferryman: true, ..Terms::new(&vec![1; items], seats) };
        let ferry = Ferry::new(&terms);
        Self::prepared(terms, Some(Fast::Ferry(ferry)))
    }

    pub fn of_a_river(river: River) -> Self {
        let Animals { chickens, wolves } = river.everyone();
        let terms = Terms {
            start: river.start().into(),
            goal: river.goal().into(),
            rules: vec![Rule::on_the_banks(Ban::More(vec![1], vec![0]))],
            ..Terms::new(&[chickens, wolves], river.seats())
        };
        Self::prepared(terms, Some(Fast::River(river)))
    }

    fn prepared(terms: Terms, fast: Option<Fast>) -> Self {
        let Terms { traits, everyone, .. } = &terms;
        let mut slowest_first: Vec<_> = (0..traits.len()).collect();
        slowest_first.sort_by_key(|&kind| Reverse(traits[kind].minutes));
        let least_cost =
            traits.iter().filter(|own| own.rows).map(|own| own.minutes).min().unwrap_or(0);
        let numbered_states = everyone.iter().try_fold(2, |states: usize, &count| {
            Some(states * (usize::from(count) + 1)).filter(|&it| it <= MOST_NUMBERED_STATES)
        });
        let loads = match &fast {
            Some(Fast::Ferry(ferry)) => Some(ferry.moves().iter().map(|&it| it.into()).collect()),
            Some(Fast::River(river)) => Some(river.moves().iter().map(|&it| it.into()).collect()),
            None => loads::all(&terms),
        };
        let numbered_states = numbered_states.unwrap_or(0);
        Self(Rc::new(Prepared { terms, fast, loads, slowest_first, least_cost, numbered_states }))
    }

    /// The same crossing with all the time in the world.
    pub fn without_deadline(&self) -> Self {
        match self.most_minutes {
            Some(_) => Self::new(Terms { most_minutes: None, ..self.0.terms.clone() }),
            None => self.clone(),
        }
    }

    pub fn is_the_river(&self) -> bool {
        matches!(self.0.fast, Some(Fast::River(_)))
    }

    pub fn fastest_search(
        &self,
        from: State,
        algorithm: Algorithm,
        limit: Limit,
    ) -> Box<dyn AnySearch<State, Load>> {
        match &self.0.fast {
            Some(Fast::Ferry(ferry)) => any::start(ferry, from.into(), algorithm, limit),
            Some(Fast::River(river)) => any::start(river, from.into(), algorithm, limit),
            None if self.most_minutes.is_some()
                && matches!(algorithm, Algorithm::AStar | Algorithm::Ucs) =>
            {
                any::start(&Earliest(self.clone()), Position(from), algorithm, limit)
            }
            None => any::start(self, from, algorithm, limit),
        }
    }

    pub fn fast(&self) -> Option<&Fast> {
        self.0.fast.as_ref()
    }

    /// The kinds in the order of their minutes.
    pub fn slowest_first(&self) -> &[usize] {
        &self.0.slowest_first
    }
}

impl Puzzle for Crossing {
    type State = State;
    type Move = Load;
    type Refusal = Refusal;

    /// A hundred rules make a move slow, and one expansion may add 600,000 states.
    const BUDGET: u64 = 10_000_000;
    const STATE_BUDGET: usize = 900_000;

    fn start(&self) -> State {
        self.start
    }

    fn moves(&self) -> &[Load] {
        self.0.loads.as_deref().unwrap_or_default()
    }

    fn lists_every_move(&self) -> bool {
        self.0.loads.is_some()
    }

    fn may_apply(&self, state: State, load: Load) -> bool {
        self.bank(state, state.boat).iter().zip(load.0).all(|(&here, taken)| here >= taken.into())
    }

    fn apply(&self, state: State, load: Load) -> Result<State, Refusal> {
        if load.size() > self.seats {
            return Err(Refusal::Seats);
        } else if !self.may_apply(state, load) {
            return Err(Refusal::NotHere);
        } else if !self.has_a_rower(load) {
            return Err(Refusal::NobodyRows);
        } else if self.is_too_heavy(load) {
            return Err(Refusal::Weight);
        }
        let aboard = load.0.map(u16::from);
        let left = std::array::from_fn(|kind| match state.boat {
            Side::Left => state.left[kind] - aboard[kind],
            Side::Right => state.left[kind] + aboard[kind],
        });
        let mut next = State::new(left, state.boat.opposite());
        let (behind, ahead) = (self.bank(next, state.boat), self.bank(next, next.boat));
        for (place, rule) in self.rules.iter().enumerate() {
            let (bank, by) = if rule.in_boat && rule.is_broken_by(&aboard) {
                (None, aboard)
            } else if rule.is_broken_by(&behind) {
                (Some(state.boat), behind)
            } else if !self.has_ferryman && rule.is_broken_by(&ahead) {
                (Some(next.boat), ahead)
            } else {
                continue;
            };
            return Err(Refusal::Breaks { rule: place, bank, by });
        }
        if let Some(most) = self.most_minutes {
            let spent = u16::try_from(u32::from(state.spent) + self.cost(load));
            next.spent = spent.ok().filter(|&spent| spent <= most).ok_or(Refusal::Late)?;
        }
        Ok(next)
    }

    fn is_goal(&self, state: State) -> bool {
        state.left == self.goal.left && state.boat == self.goal.boat
    }

    /// The minutes of the slowest aboard. With only the ferry's farmer aboard, the cost is 1.
    fn cost(&self, load: Load) -> u32 {
        self.aboard(load).map(|(_, own)| own.minutes).max().unwrap_or(1)
    }

    /// As if there were no rules: the slowest share full boats, and the fastest who rows makes
    /// every other crossing that the seats force.
    fn estimate(&self, state: State) -> u32 {
        match &self.0.fast {
            Some(Fast::Ferry(ferry)) => return ferry.estimate(state.into()),
            Some(Fast::River(river)) => return river.estimate(state.into()),
            None => {}
        }
        let Prepared { terms, slowest_first, least_cost, .. } = &*self.0;
        let (mut waiting, mut boats, mut cost) = (0, 0, 0);
        for &kind in slowest_first {
            waiting += u32::from(state.left[kind]);
            let more_boats = waiting.div_ceil(terms.seats) - boats;
            cost += more_boats * terms.traits[kind].minutes.max(*least_cost);
            boats += more_boats;
        }
        if waiting == 0 {
            return 0;
        }
        // Each return brings one back, so every boat over but the last gains one seat less.
        let returning = u32::from(state.boat == Side::Right);
        let overs = (waiting + returning - 1).div_ceil((terms.seats - 1).max(1)).max(boats);
        cost + (2 * overs - 1 + returning - boats) * least_cost
    }

    fn numbers(&self) -> usize {
        if self.most_minutes.is_some() { 0 } else { self.0.numbered_states }
    }

    fn number(&self, state: State) -> usize {
        let digits = state.left.iter().zip(self.everyone);
        digits.fold(state.boat as usize, |number, (&left, all)| {
            number.wrapping_mul(usize::from(all) + 1).wrapping_add(left.into())
        })
    }
}
