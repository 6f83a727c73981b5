//! The idea in a best way across: a move, a worse one that tempts there, and the reason why.
//! `docs/mathematics.md` gives each reason's condition.

use super::costs::{self, Costs};
use super::rulebook::{Crossing, Refusal};
use super::state::{Load, State};
use super::terms::Traits;
use crate::puzzle::fold::first_cycles;
use crate::puzzle::grades::Grades;
use crate::search::Puzzle;

/// The moves that may be tried in all. It is about one slice of the box's solver.
const MOST_WORK: u64 = 60_000;

/// How far ahead a load is looked for that somebody has waited for.
const MOST_ROUND_TRIPS: usize = 12;

/// A boat must come back before it can make the same crossing again.
pub const ROUND_TRIP: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// With the kind of the one who is taken back.
    TakenBack(usize),
    /// With the kinds of the second slowest traveller and of the slowest.
    SlowTogether([usize; 2]),
    SomeoneWaits,
    QuickBack,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::TakenBack(_) => "taken-back",
            Self::SlowTogether(_) => "slow-together",
            Self::SomeoneWaits => "someone-waits",
            Self::QuickBack => "quick-back",
        }
    }
}

#[derive(Clone, Copy)]
pub enum Price {
    Forbidden(Refusal),
    /// What the whole way would cost at the least.
    Dearer(usize),
}

#[derive(Clone, Copy)]
pub struct Idea {
    pub reason: Reason,
    /// The number of moves that come before the idea's.
    pub place: usize,
    pub tempting: Load,
    pub price: Price,
}

/// The most particular idea in a way, at the first place that has it. There is none if the way is
/// not a best one, or if the crossing is too large to be sure.
pub fn find(crossing: &Crossing, from: State, way: &[Load]) -> Option<Idea> {
    let (crossing, mut work) = (&crossing.without_deadline(), MOST_WORK);
    let finder = Finder::new(crossing, from, way, &mut work)?;
    let places: Vec<_> = first_cycles(way, ROUND_TRIP).collect();
    let mut places = places.iter().copied();
    let someone_waits = places.clone().find_map(|place| finder.someone_waits(place));
    let taken_back = places.clone().find_map(|place| finder.taken_back(place));
    taken_back
        .filter(|_| finder.must_take_somebody_back())
        .or(someone_waits.filter(|idea| finder.must_go_alone(idea.tempting)))
        .or_else(|| places.clone().find_map(|place| finder.slow_together(place, &mut work)))
        .or(someone_waits)
        .or_else(|| places.find_map(|place| finder.quick_back(place)))
}

/// What every other load would lead to at a place of a best way, if it can go or would break a rule.
/// A load that is just as good has the way's own cost.
pub fn alternatives(
    crossing: &Crossing,
    from: State,
    way: &[Load],
    place: usize,
) -> Vec<(Load, Price)> {
    let (crossing, mut work) = (&crossing.without_deadline(), MOST_WORK);
    let Some(finder) = Finder::new(crossing, from, way, &mut work) else { return Vec::new() };
    let price = |load| match crossing.apply(finder.states[place], load) {
        Ok(_) => finder.cost_with(place, load, &finder.costs).map(Price::Dearer),
        Err(refusal @ Refusal::Breaks { .. }) => Some(Price::Forbidden(refusal)),
        Err(_) => None,
    };
    let others = crossing.moves().iter().filter(|&&load| load != way[place]);
    others.filter_map(|&load| Some((load, price(load)?))).collect()
}

struct Finder<'a> {
    crossing: &'a Crossing,
    way: &'a [Load],
    /// Before each move, and after the last.
    states: Vec<State>,
    costs: Costs,
}

impl<'a> Finder<'a> {
    fn new(crossing: &'a Crossing, from: State, way: &'a [Load], work: &mut u64) -> Option<Self> {
        // "Back" means nothing in any other crossing.
        if !crossing.is_from_bank_to_bank() {
            return None;
        }
        let costs = costs::to_the_goal(crossing, crossing.moves(), None, work)?;
        let mut states = vec![State { spent: 0, ..from }];
        for &load in way {
            states.push(crossing.apply(states[states.len() - 1], load).ok()?);
        }
        let is_best = *costs.get(&states[0])? as usize == crossing.cost_of(way);
        is_best.then_some(Self { crossing, way, states, costs })
    }

    fn is_back(&self, state: State) -> bool {
        state.boat != self.crossing.start.boat
    }

    /// The least that the whole way costs with another load at a place, by a table of costs.
    fn cost_with(&self, place: usize, load: Load, costs: &Costs) -> Option<usize> {
        let rest = costs.get(&self.crossing.apply(self.states[place], load).ok()?)?;
        Some(self.crossing.cost_of(&self.way[..place]) + (self.crossing.cost(load) + rest) as usize)
    }

    fn if_dearer(&self, reason: Reason, place: usize, tempting: Load, cost: usize) -> Option<Idea> {
        let price = Price::Dearer(cost);
        (cost > self.crossing.cost_of(self.way)).then_some(Idea { reason, place, tempting, price })
    }

    /// For a load that goes back with somebody who cannot be left behind: that one's kind, the
    /// load without that one, and the rule that this would break.
    fn without_the_one_taken_back(
        &self,
        state: State,
        load: Load,
    ) -> Option<(usize, Load, Refusal)> {
        let mut kinds = (0..load.0.len()).filter(|&kind| load.0[kind] > 0 && self.is_back(state));
        kinds.find_map(|kind| {
            let mut lighter = load;
            lighter.0[kind] -= 1;
            let refusal = self.crossing.apply(state, lighter).err()?;
            let Refusal::Breaks { rule, bank, .. } = refusal else { return None };
            let is_the_cause =
                bank == Some(state.boat) && self.crossing.rules[rule].kinds().contains(&kind);
            is_the_cause.then_some((kind, lighter, refusal))
        })
    }

    fn taken_back(&self, place: usize) -> Option<Idea> {
        let (kind, tempting, refusal) =
            self.without_the_one_taken_back(self.states[place], self.way[place])?;
        Some(Idea {
            reason: Reason::TakenBack(kind),
            place,
            tempting,
            price: Price::Forbidden(refusal),
        })
    }

    fn must_take_somebody_back(&self) -> bool {
        let cost_to_the_goal = &|state| self.costs.get(&state).copied();
        Grades { puzzle: self.crossing, cost_to_the_goal }
            .is_needed(self.states[0], |state, load, _| {
                self.without_the_one_taken_back(state, load).is_some()
            })
    }

    /// The kinds of the two slowest travellers, if all others are quicker than both.
    fn two_slowest(&self) -> Option<[usize; 2]> {
        let crossing = self.crossing;
        let each = |&kind: &usize| std::iter::repeat_n(kind, crossing.everyone[kind].into());
        let mut travellers = crossing.slowest_first().iter().flat_map(each);
        let (slowest, second, third) = (travellers.next()?, travellers.next()?, travellers.next()?);
        (crossing.traits[second].minutes > crossing.traits[third].minutes)
            .then_some([second, slowest])
    }

    fn slow_together(&self, place: usize, work: &mut u64) -> Option<Idea> {
        let pair @ [second, slowest] = self.two_slowest()?;
        let aboard =
            |load: &Load| load.0[slowest] + if second == slowest { 0 } else { load.0[second] };
        let trips = self.way.iter().filter(|load| aboard(load) > 0).count();
        if self.is_back(self.states[place]) || aboard(&self.way[place]) < 2 || trips > 1 {
            return None;
        }
        let apart: Vec<_> =
            self.crossing.moves().iter().copied().filter(|load| aboard(load) < 2).collect();
        let costs = costs::to_the_goal(self.crossing, &apart, None, work)?;
        let with_one = apart.iter().filter(|load| aboard(load) == 1);
        let priced =
            with_one.filter_map(|&load| Some((self.cost_with(place, load, &costs)?, load)));
        let (cost, tempting) = priced.min_by_key(|it| it.0)?;
        let rest = *costs.get(&self.states[place])? as usize;
        if rest <= self.crossing.cost_of(&self.way[place..]) {
            return None;
        }
        self.if_dearer(Reason::SlowTogether(pair), place, tempting, cost)
    }

    fn someone_waits(&self, place: usize) -> Option<Idea> {
        let (crossing, state) = (self.crossing, self.states[place]);
        let mut over_there =
            crossing.bank(state, state.boat.opposite()).into_iter().zip(&crossing.traits);
        if self.is_back(state)
            || crossing.has_ferryman
            || over_there.any(|(count, own)| count > 0 && own.rows)
        {
            return None;
        }
        let is_lighter_or_quicker = |own: &Traits, other: &Traits| {
            own.minutes < other.minutes
                || crossing.most_weight.is_some() && own.weight < other.weight
        };
        let (round_trips, _) = self.way[place..].as_chunks();
        let &[over, back] = round_trips.first()?;
        round_trips.iter().skip(1).take(MOST_ROUND_TRIPS).find_map(|&[hard, fetching]| {
            let is_fetched_for = crossing.aboard(hard).all(|(_, other)| {
                crossing.aboard(fetching).all(|(_, own)| is_lighter_or_quicker(own, other))
            });
            let has_waited = (0..fetching.0.len())
                .all(|kind| fetching.0[kind] <= over.0[kind].saturating_sub(back.0[kind]));
            let cost = self
                .cost_with(place, hard, &self.costs)
                .filter(|_| is_fetched_for && has_waited)?;
            self.if_dearer(Reason::SomeoneWaits, place, hard, cost)
        })
    }

    /// Whether a load is one traveller who is too heavy to go with anybody else.
    fn must_go_alone(&self, load: Load) -> bool {
        let has_them = |other: &&Load| other.0.iter().zip(load.0).all(|(&other, own)| other >= own);
        let is_weighed = self.crossing.most_weight.is_some();
        is_weighed && load.size() == 1 && self.crossing.moves().iter().filter(has_them).count() == 1
    }

    fn quick_back(&self, place: usize) -> Option<Idea> {
        let (crossing, state, load) = (self.crossing, self.states[place], self.way[place]);
        let here = crossing.bank(state, state.boat).into_iter().zip(&crossing.traits);
        let quickest = here.filter(|&(count, _)| count > 0).map(|(_, own)| own.minutes).min()?;
        if !self.is_back(state) || load.size() != 1 || crossing.cost(load) != quickest {
            return None;
        }
        let slower = crossing.moves().iter().filter(|&&other| crossing.cost(other) > quickest);
        let priced: Vec<_> =
            slower.filter_map(|&it| Some((self.cost_with(place, it, &self.costs)?, it))).collect();
        if priced.iter().any(|&(cost, _)| cost <= crossing.cost_of(self.way)) {
            return None;
        }
        let &(cost, tempting) =
            priced.iter().filter(|(_, other)| other.size() == 1).max_by_key(|it| it.0)?;
        self.if_dearer(Reason::QuickBack, place, tempting, cost)
    }
}
