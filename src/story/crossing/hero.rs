//! The traveller whom a crossing's tale follows.

use super::story::CrossingStory;
use crate::story::episodes::Episodes;
use crate::story::route::Route;

/// A child, or else somebody with a name, or else the animal that is taken back first. The hero
/// starts beside the boat, and boards whenever one of its kind leaves the bank that it is on. That
/// fits any solution.
pub fn kind(route: &Route<CrossingStory>) -> Option<usize> {
    let (kinds, from) = (&route.puzzle.kinds, route.state_after(0));
    let beside_the_boat = route.puzzle.counts_on(from, from.boat);
    let fit =
        (0..kinds.len()).filter(|&kind| kinds[kind].can_be_the_hero() && beside_the_boat[kind] > 0);
    let first_return =
        |kind: usize| route.moves.iter().skip(1).step_by(2).position(|load| load.0[kind] > 0);
    fit.min_by_key(|&kind| {
        (
            !kinds[kind].is_a_child(),
            !kinds[kind].has_own_name,
            first_return(kind).unwrap_or(usize::MAX),
        )
    })
}

/// The start, and the places before told crossings, at which the hero is on the boat's bank.
pub fn at_the_boat(route: &Route<CrossingStory>, episodes: &Episodes, kind: usize) -> Vec<usize> {
    let mut side = route.state_after(0).boat;
    let mut places = Vec::from_iter(episodes.list.is_empty().then_some(0));
    for &episode in &episodes.list {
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
