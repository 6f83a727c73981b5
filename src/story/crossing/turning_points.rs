//! The moments of a crossing: what happens to one named animal, a close call, and half way.

use super::rule_words;
use super::story::CrossingStory;
use crate::puzzle::crossing::state::State;
use crate::story::cast::{Kind, any_of};
use crate::story::dice::Dice;
use crate::story::hero::Hero;
use crate::story::narration::Remarks;
use crate::story::plot::Plot;
use crate::story::route::Route;
use crate::words::Message;

/// Half of fewer travellers than this is no news.
const FEWEST_TO_HALVE: u32 = 6;

/// The kind of the animal to follow, among those that fit. It is a child, or else the kind that is
/// taken back first, since that makes the best tale. The hero starts beside the boat, and boards whenever one of its
/// kind leaves the bank that it is on. This choice fits any solution.
pub fn hero_kind(route: &Route<CrossingStory>, fits: fn(&Kind) -> bool) -> Option<usize> {
    let (crossing, from) = (&route.puzzle, route.state_after(0));
    let (kinds, beside_boat) = (&crossing.kinds, crossing.counts_on(from, from.boat));
    let mut fit = (0..kinds.len()).filter(|&kind| fits(&kinds[kind]) && beside_boat[kind] > 0);
    let taken_back = route.moves.iter().skip(1).step_by(2).find_map(|&load| {
        let load = crossing.counts_in(load);
        fit.clone().find(|&kind| load[kind] > 0)
    });
    fit.clone().find(|&kind| kinds[kind].is_a_child()).or(taken_back).or(fit.next())
}

/// `idea` is the place before the idea's crossing, on which the hero does not grumble. A plain
/// telling has none.
pub fn find(
    route: &Route<CrossingStory>,
    plot: &mut Plot,
    hero: Option<(&Hero, usize)>,
    idea: Option<usize>,
    dice: Dice,
) -> Remarks {
    let crossing = &route.puzzle;
    let home = crossing.start.boat;
    let mut remarks = Remarks::default();
    if let Some((hero, kind)) = hero {
        let mut rides = told_rides(route, plot, kind);
        rides.retain(|&place| Some(place - 1) != idea);
        for (key, to) in [("crossing-hero-over", home.opposite()), ("crossing-hero-back", home)] {
            let arrives = |&&place: &&usize| route.state_after(place).boat == to;
            if let Some(&place) = rides.iter().find(arrives) {
                remarks.add(place, hero.sentence(key));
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
            plot.first_place(0, is_half_way).filter(|&place| 2 * across(place) == total)
    {
        plot.cut(place);
        remarks.add(place, dice.draw("crossing-half"));
    }

    let named = hero.filter(|&(_, kind)| idea.is_some() && crossing.kinds[kind].is_unique);
    let close_call = |place| close_call(crossing, route.state_after(place), named, dice);
    let quiet_places = plot.episodes.iter().map(|episode| episode.end());
    let close_call = quiet_places
        .filter(|&place| place < route.moves.len() && remarks.at(place).next().is_none())
        .find_map(|place| Some((place, close_call(place)?)));
    if let Some((place, remark)) = close_call {
        remarks.add(place, remark);
    }
    remarks
}

/// A sentence about a bank that is only just safe, where the rules have a danger. `named` is a hero who
/// is the only one of its kind.
fn close_call(
    crossing: &CrossingStory,
    state: State,
    named: Option<(&Hero, usize)>,
    dice: Dice,
) -> Option<Message> {
    let danger = crossing.danger?;
    for side in [state.boat, state.boat.opposite()] {
        let counts = crossing.bank(state, side);
        if let Some(rule) = crossing.rules.iter().find(|rule| rule.is_a_close_call(&counts)) {
            if let Some((hero, own)) = named.filter(|(_, own)| rule.eater_and_food().contains(own))
            {
                let [eater, food] = rule.eater_and_food().map(|kind| {
                    let member = any_of(&crossing.kinds[kind]);
                    if kind == own { hero.as_member(member) } else { member }
                });
                let sentence = dice.draw("plot-crossing-close-call");
                return Some(sentence.with("eater", eater).with("food", food));
            }
            let sentence = dice.draw(danger.close_call).with("bank", crossing.bank_name(side));
            return Some(rule_words::about(danger, rule, sentence, &crossing.kinds, Some(&counts)));
        }
    }
    None
}

/// The start, and the places before told crossings, at which the hero is on the boat's bank.
pub fn hero_at_the_boat(route: &Route<CrossingStory>, plot: &Plot, kind: usize) -> Vec<usize> {
    let mut side = route.state_after(0).boat;
    let mut places = Vec::from_iter(plot.episodes.is_empty().then_some(0));
    for &episode in &plot.episodes {
        // After one cycle the hero is where every later cycle leaves it too.
        for trip in episode.start..episode.start + episode.length {
            if route.state_after(trip).boat == side {
                places.extend((!episode.is_folded()).then_some(trip));
                side = if route.moves[trip].0[kind] > 0 { side.opposite() } else { side };
            }
        }
    }
    places
}

/// The places just after the crossings that are told with the hero aboard.
fn told_rides(route: &Route<CrossingStory>, plot: &Plot, kind: usize) -> Vec<usize> {
    let boards = |&trip: &usize| route.moves.get(trip).is_some_and(|load| load.0[kind] > 0);
    hero_at_the_boat(route, plot, kind).into_iter().filter(boards).map(|trip| trip + 1).collect()
}
