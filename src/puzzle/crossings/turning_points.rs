//! The moments of a crossing: what happens to one named animal, a close call, and half way.

use super::rules::Crossing;
use super::state::State;
use crate::puzzle::telling::dice::Dice;
use crate::puzzle::telling::narration::Remarks;
use crate::puzzle::telling::plot::Plot;
use crate::puzzle::telling::route::Route;
use crate::vocabulary::{Message, Side};

/// Half of fewer travellers than this is no news.
const FEWEST_TO_HALVE: u32 = 6;

/// The animal to follow. It starts beside the boat, and boards whenever one of its kind leaves the
/// bank that it is on. This choice fits any solution.
pub struct Hero {
    pub kind: usize,
    pub name: Message,
}

/// The hero is of the kind that is taken back first, since that makes the best tale.
pub fn hero(route: &Route<Crossing>, dice: Dice) -> Option<Hero> {
    let (crossing, from) = (&route.puzzle, route.state_after(0));
    let (kinds, beside_boat) = (&crossing.kinds, crossing.counts_on(from, from.boat));
    let is_fit = |&kind: &usize| kinds[kind].is_alive && beside_boat[kind] > 0;
    let mut fit = (0..kinds.len()).filter(is_fit);
    let taken_back = route.moves.iter().skip(1).step_by(2).find_map(|&load| {
        let load = crossing.counts_in(load);
        fit.clone().find(|&kind| load[kind] > 0)
    });
    let kind = taken_back.or(fit.next())?;
    Some(Hero { kind, name: dice.draw_anew("hero").borne_by(kinds[kind].noun.clone()) })
}

pub fn find(route: &Route<Crossing>, plot: &mut Plot, hero: Option<&Hero>, dice: Dice) -> Remarks {
    let crossing = &route.puzzle;
    let home = crossing.start.boat;
    let mut remarks = Remarks::default();
    if let Some(hero) = hero {
        let rides = told_rides(route, plot, hero.kind);
        for (key, to) in [("crossing-hero-over", home.opposite()), ("crossing-hero-back", home)] {
            let arrives = |&&place: &&usize| route.state_after(place).boat == to;
            if let Some(&place) = rides.iter().find(arrives) {
                remarks.add(place, dice.draw(crossing.key(key)).with("hero", hero.name.clone()));
            }
        }
    }

    let across =
        |place| crossing.counts_on(route.state_after(place), home.opposite()).iter().sum::<u32>();
    let total = across(0) + crossing.counts_on(route.state_after(0), home).iter().sum::<u32>();
    let is_half_way = |place| 2 * across(place) >= total;
    if total >= FEWEST_TO_HALVE
        && !is_half_way(0)
        && let Some(place) =
            plot.first_place(0, is_half_way).filter(|&place| place < route.moves.len())
    {
        plot.cut(place);
        remarks.add(place, dice.draw("crossing-half"));
    }

    let quiet_places = plot.episodes.iter().map(|episode| episode.end());
    let close_call = quiet_places
        .filter(|&place| place < route.moves.len() && remarks.at(place).next().is_none())
        .find_map(|place| Some((place, close_call(crossing, route.state_after(place), dice)?)));
    if let Some((place, remark)) = close_call {
        remarks.add(place, remark);
    }
    remarks
}

/// A sentence about a bank that is only just safe, for a rule that has one.
fn close_call(crossing: &Crossing, state: State, dice: Dice) -> Option<Message> {
    for side in [state.boat, state.boat.opposite()] {
        let counts = crossing.bank(state, side);
        for rule in crossing.rules.iter().filter(|rule| rule.is_a_close_call(&counts)) {
            if let Some(danger) = rule.danger {
                let sentence = dice.draw(danger.close_call).with("bank", crossing.bank_name(side));
                return Some(rule.about(sentence, &crossing.kinds, Some(&counts)));
            }
        }
    }
    None
}

/// The places just after the crossings that are told with the hero aboard.
fn told_rides(route: &Route<Crossing>, plot: &Plot, kind: usize) -> Vec<usize> {
    let mut side = route.state_after(0).boat;
    let mut rides = Vec::new();
    for &episode in &plot.episodes {
        // After one cycle the hero is where every later cycle leaves it too.
        for trip in episode.start..episode.start + episode.length {
            if boards(route, trip, kind, side) {
                side = side.opposite();
                rides.extend((!episode.is_repeat).then_some(trip + 1));
            }
        }
    }
    rides
}

fn boards(route: &Route<Crossing>, trip: usize, kind: usize, side: Side) -> bool {
    let crossing = &route.puzzle;
    route.state_after(trip).boat == side && crossing.counts_in(route.moves[trip])[kind] > 0
}
