//! Each reason's condition, replayed with a plain search from another library.

use pathfinding::prelude::dijkstra;

use crate::puzzle::crossing::state::{Load, State};
use crate::puzzle::crossing::{Crossing, Refusal};
use crate::search::Puzzle;

/// With no deadline, and with only the moves that are allowed.
pub fn least_cost(
    crossing: &Crossing,
    from: State,
    is_allowed: impl Fn(State, Load) -> bool,
) -> Option<usize> {
    let crossing = crossing.without_deadline();
    let successors = |&state: &State| {
        let loads = crossing.moves().iter().filter(|&&load| is_allowed(state, load));
        let step = |&load| Some((crossing.apply(state, load).ok()?, crossing.cost_of(&[load])));
        loads.filter_map(step).collect::<Vec<_>>()
    };
    Some(dijkstra(&State { spent: 0, ..from }, successors, |&state| crossing.is_goal(state))?.1)
}

/// The reason holds for the move at a place in a way, against a tempting load.
pub fn assert_holds(reason: &str, crossing: &Crossing, way: &[Load], place: usize, tempting: Load) {
    let crossing = &crossing.without_deadline();
    let (start, best) = (crossing.start, crossing.cost_of(way));
    assert_eq!(least_cost(crossing, start, |_, _| true), Some(best));
    let now =
        way[..place].iter().fold(start, |state, &load| crossing.apply(state, load).ok().unwrap());
    let is_dearer = |load| {
        let rest = crossing
            .apply(now, load)
            .ok()
            .and_then(|after| least_cost(crossing, after, |_, _| true));
        rest.is_none_or(|rest| crossing.cost_of(&[load]) + rest > crossing.cost_of(&way[place..]))
    };
    let minutes_of = |counts: Vec<u32>| {
        let each = counts.into_iter().zip(&crossing.traits);
        let mut minutes: Vec<_> =
            each.flat_map(|(count, own)| vec![own.minutes; count as usize]).collect();
        minutes.sort_unstable();
        minutes
    };
    assert_eq!(now.boat == start.boat, ["slow-together", "someone-waits"].contains(&reason));
    match reason {
        "taken-back" => {
            assert!(takes_somebody_back(crossing, now, way[place]));
            let without = least_cost(crossing, start, |state, load| {
                !takes_somebody_back(crossing, state, load)
            });
            assert!(without.is_none_or(|cost| cost > best));
        }
        "slow-together" => {
            let minutes = minutes_of(crossing.counts_on(start, start.boat));
            let third_slowest = minutes[minutes.len() - 3];
            let slow = |load| {
                minutes_of(crossing.counts_in(load))
                    .iter()
                    .filter(|&&it| it > third_slowest)
                    .count()
            };
            assert!(
                way.iter()
                    .enumerate()
                    .all(|(i, &load)| slow(load) == if i == place { 2 } else { 0 })
            );
            assert_eq!(slow(tempting), 1);
            let apart = least_cost(crossing, now, |_, load| slow(load) < 2);
            assert!(apart > Some(crossing.cost_of(&way[place..])));
        }
        "quick-back" => {
            let quickest = minutes_of(crossing.counts_on(now, now.boat))[0];
            assert_eq!(minutes_of(crossing.counts_in(way[place])), [quickest]);
            let mut slower =
                crossing.moves().iter().filter(|&&load| crossing.cost(load) > quickest);
            assert!(crossing.cost(tempting) > quickest && slower.all(|&load| is_dearer(load)));
        }
        _ => {
            assert_eq!(reason, "someone-waits");
            let over = crossing.counts_on(now, now.boat.opposite());
            assert!(over.iter().zip(&crossing.traits).all(|(&count, own)| count == 0 || !own.rows));
            // The tempting load does cross later, and others bring the boat back for it.
            let is_fetched_for = |trips: &[Load]| {
                trips[0] == tempting
                    && trips[1].0.iter().zip(tempting.0).all(|(&back, over)| back == 0 || over == 0)
            };
            assert!(is_dearer(tempting) && way[place + 2..].chunks_exact(2).any(is_fetched_for));
        }
    }
}

/// Whether a load goes back with somebody who would break a rule by staying.
fn takes_somebody_back(crossing: &Crossing, state: State, load: Load) -> bool {
    let breaks_a_rule = |kind: usize| {
        let mut lighter = load;
        lighter.0[kind] -= 1;
        matches!(crossing.apply(state, lighter), Err(Refusal::Breaks { rule, bank, .. })
            if bank == Some(state.boat) && crossing.rules[rule].kinds().contains(&kind))
    };
    state.boat != crossing.start.boat
        && (0..load.0.len()).filter(|&kind| load.0[kind] > 0).any(breaks_a_rule)
}
