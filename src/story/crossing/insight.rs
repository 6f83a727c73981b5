//! Finds the temptation and the idea of a way across.

use super::story::CrossingStory;
use crate::puzzle::crossing::state::{Load, State};
use crate::puzzle::crossing::{Crossing, Refusal};
use crate::search::any::Limit;
use crate::search::{Algorithm, Puzzle};
use crate::story::cast::Kind;
use crate::story::plot::Plot;
use crate::story::route::Route;

/// The moves that may be tried in all to learn what tempting loads cost. It is about one slice of
/// the box's solver.
const MOST_WORK: u64 = 60_000;

/// The places that are looked at, and the loads at each.
const MOST_PLACES: usize = 12;
const MOST_LOADS: usize = 24;

pub struct Insight {
    pub temptation: Option<Temptation>,
    /// The place before the idea's crossing. It is never before the temptation's.
    pub place: usize,
    pub idea: Idea,
}

pub struct Temptation {
    pub place: usize,
    /// The load that tempts, or the first of a tempting plan.
    pub load: Load,
    pub price: Price,
}

/// A cost is that of the whole way, from the route's start.
#[derive(Clone, Copy)]
pub enum Price {
    Forbidden(Refusal),
    /// The least that the way can cost once the load has crossed.
    Dearer(usize),
    /// The cost if one of the quickest kind takes everybody else across.
    Escort {
        kind: usize,
        cost: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Idea {
    /// Some who are slower than all the others cross together, and that is their only crossing.
    SlowTogether,
    /// More go back than the boat needs.
    TakeBack,
    /// Somebody goes back who did not come with the last crossing.
    Waiting,
    /// Nothing stands out, and the idea is only who goes next.
    Next,
}

/// The route has one crossing at least.
pub fn find(route: &Route<CrossingStory>, plot: &Plot) -> Insight {
    let places: Vec<_> = plot.told_places().collect();
    let first_with = |idea| {
        places.iter().find(|&&place| is_idea(route, place, idea)).map(|&place| (place, idea))
    };
    let found =
        [Idea::SlowTogether, Idea::TakeBack, Idea::Waiting].into_iter().find_map(first_with);

    // A temptation just before the idea explains the idea best, so that place is tried first.
    let last = found.map_or(usize::MAX, |(place, _)| place);
    let has_a_load = |&place: &usize| route.moves[place].size() > 0;
    let mut earlier = places.iter().copied().filter(|&place| place < last).filter(has_a_load);
    let tried = found.map(|(place, _)| place).into_iter().chain(earlier.clone());
    let mut work = MOST_WORK;
    let temptation = escort(route).or_else(|| {
        tried.take(MOST_PLACES).find_map(|place| {
            forbidden(&route.puzzle, route.state_after(place), place)
                .or_else(|| dearer(route, place, &mut work))
        })
    });
    let usual = temptation.as_ref().map(|it| it.place).or(earlier.next()).unwrap_or(0);
    let (place, idea) = found.unwrap_or((usual, Idea::Next));
    Insight { temptation, place, idea }
}

fn is_idea(route: &Route<CrossingStory>, place: usize, idea: Idea) -> bool {
    let (crossing, load) = (&route.puzzle, route.moves[place]);
    let is_back = route.state_after(place).boat != crossing.start.boat;
    match idea {
        Idea::SlowTogether => {
            let quickest_aboard = crossing.aboard(load).map(|(_, own)| own.minutes).min();
            let is_slow = |kind: usize| Some(crossing.traits[kind].minutes) >= quickest_aboard;
            let trips = |kind: usize| route.moves.iter().filter(|it| it.0[kind] > 0).count();
            let goes_only_now = |kind: usize| {
                u16::from(load.0[kind]) == crossing.everyone[kind] && trips(kind) == 1
            };
            let kinds = || 0..crossing.kinds.len();
            (!is_back && load.size() > 1 && !kinds().all(is_slow))
                && kinds().filter(|&kind| is_slow(kind)).all(goes_only_now)
        }
        Idea::TakeBack => is_back && load.size() > u32::from(crossing.rower.is_none()),
        Idea::Waiting => {
            let came = place.checked_sub(1).map(|before| route.moves[before]);
            is_back && came.is_some_and(|came| load.0.iter().zip(came.0).any(|(&n, came)| n > came))
        }
        Idea::Next => true,
    }
}

/// The loads that anybody would think of first: the fullest on the way over, and the lightest on
/// the way back.
fn natural_loads(crossing: &Crossing, state: State) -> Vec<Load> {
    let is_back = state.boat != crossing.start.boat;
    let at_hand = crossing.moves().iter().copied().filter(|&load| crossing.may_apply(state, load));
    let sizes = at_hand.clone().map(Load::size);
    let size = if is_back { sizes.min() } else { sizes.max() };
    let mut loads: Vec<_> = at_hand.filter(|it| Some(it.size()) == size).take(MOST_LOADS).collect();
    // The puzzle's moves have no load that is too heavy.
    let full = filled(crossing, state, Load::default());
    if !is_back && crossing.is_too_heavy(full) {
        loads.insert(0, full);
    }
    loads
}

/// Gives the free seats to the slowest who are beside the boat.
fn filled(crossing: &Crossing, state: State, mut load: Load) -> Load {
    let bank = crossing.bank(state, state.boat);
    for &kind in crossing.slowest_first() {
        while load.size() < crossing.seats && u16::from(load.0[kind]) < bank[kind] {
            load.0[kind] += 1;
        }
    }
    load
}

/// A natural load that is too heavy, or that breaks a rule.
pub fn forbidden(crossing: &Crossing, state: State, place: usize) -> Option<Temptation> {
    natural_loads(crossing, state).into_iter().find_map(|load| match crossing.apply(state, load) {
        Err(refusal @ (Refusal::Weight | Refusal::Breaks { .. })) => {
            Some(Temptation { place, load, price: Price::Forbidden(refusal) })
        }
        _ => None,
    })
}

/// A natural load after which the best way costs more than the route.
fn dearer(route: &Route<CrossingStory>, place: usize, work: &mut u64) -> Option<Temptation> {
    let (crossing, state) = (&route.puzzle.without_deadline(), route.state_after(place));
    for load in natural_loads(crossing, state) {
        let Ok(next) = crossing.apply(state, load) else { continue };
        // Nobody is tempted to undo the crossing that was just made.
        let undoes = place > 0 && load == route.moves[place - 1];
        if load == route.moves[place] || undoes || *work == 0 {
            continue;
        }
        let mut search = crossing.fastest_search(next, Algorithm::AStar, Limit::Small(*work));
        let outcome = search.advance(u64::MAX, None, None)?;
        *work = work.saturating_sub(search.counters().tried);
        let way = [&route.moves[..place], &[load], outcome.moves()?].concat();
        let cost = crossing.cost_of(&way);
        if cost > crossing.cost_of(&route.moves) {
            return Some(Temptation { place, load, price: Price::Dearer(cost) });
        }
    }
    None
}

/// The plan in which the quickest makes every crossing, if it is allowed and takes longer.
fn escort(route: &Route<CrossingStory>) -> Option<Temptation> {
    let (crossing, mut state) = (&route.puzzle.without_deadline(), route.state_after(0));
    let &kind = crossing.slowest_first().last().filter(|_| crossing.is_timed())?;
    let mut alone = Load::default();
    alone.0[kind] = 1;
    // The escort is the hero, and a child gives that part to nobody else.
    let kinds = &route.puzzle.kinds;
    let child = kinds.iter().position(Kind::is_a_child);
    let may_be_the_hero = child.map_or(kinds[kind].can_be_the_hero(), |it| it == kind);
    if state.boat != crossing.start.boat || !may_be_the_hero {
        return None;
    }
    let mut plan = Vec::new();
    while !crossing.is_goal(state) {
        let is_back = state.boat != crossing.start.boat;
        let load = if is_back { alone } else { filled(crossing, state, alone) };
        if !is_back && load == alone {
            return None;
        }
        state = crossing.apply(state, load).ok()?;
        plan.push(load);
    }
    let (cost, &load) = (crossing.cost_of(&plan), plan.first()?);
    let price = Price::Escort { kind, cost };
    (cost > crossing.cost_of(&route.moves)).then_some(Temptation { place: 0, load, price })
}
