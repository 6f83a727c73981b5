//! The searches against the `pathfinding` crate.

use crate::library::ferry::ferry;
use crate::puzzle::Side;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::forest::Forest;
use crate::puzzle::river::{Animals, Banks, River};
use crate::search::{Algorithm, Outcome, Puzzle, Search};
use pathfinding::prelude::{bfs, bfs_reach};
use proptest::prelude::*;

use crate::testing::{replay, seeded};

fn successors<P: Puzzle>(puzzle: &P, state: P::State) -> Vec<P::State> {
    puzzle.moves().iter().filter_map(|&step| puzzle.apply(state, step).ok()).collect()
}

fn river(chickens: u32, wolves: u32, seats: u32) -> River {
    River::new(Animals { chickens, wolves }, seats).unwrap()
}

fn distance<P: Puzzle>(puzzle: &P, from: P::State) -> Option<usize> {
    bfs(&from, |&state| successors(puzzle, state), |&state| puzzle.is_goal(state))
        .map(|path| path.len() - 1)
}

/// Every search agrees with `pathfinding`, slices change nothing, and the estimate is admissible.
fn agrees<P: Puzzle + Clone>(puzzle: &P, slice: u64) {
    let best = distance(puzzle, puzzle.start());
    for &algorithm in Algorithm::ALL {
        let mut whole = Search::new(puzzle.clone(), algorithm);
        let outcome = whole.finish();
        if let Some(moves) = outcome.moves() {
            replay(puzzle, moves);
            assert!(Some(moves.len()) == best || !algorithm.finds_shortest(), "{algorithm:?}");
        } else {
            assert!(outcome == Outcome::Impossible && best.is_none(), "{algorithm:?}");
        }

        let mut sliced = Search::new(puzzle.clone(), algorithm);
        let mut tried = 0;
        while sliced.advance(slice).is_none() {
            tried += slice;
            assert_eq!(sliced.counters().tried, tried);
        }
        assert!(sliced.finish() == outcome);
        assert_eq!(sliced.counters(), whole.counters());
    }
    for state in bfs_reach(puzzle.start(), |&state| successors(puzzle, state)) {
        assert!(distance(puzzle, state).is_none_or(|left| puzzle.estimate(state) as usize <= left));
    }
}

pub fn rivers() -> impl Strategy<Value = River> {
    let banks = || (0..9_u32, 0..9_u32, any::<bool>());
    (0..9_u32, 0..9_u32, 1..6_u32, banks(), banks()).prop_filter_map(
        "a legal start and goal",
        |(chickens, wolves, seats, start, goal)| {
            let [start, goal] = [start, goal].map(|(c, w, left)| Banks {
                left: Animals { chickens: c.min(chickens), wolves: w.min(wolves) },
                boat: if left { Side::Left } else { Side::Right },
            });
            River::between(Animals { chickens, wolves }, start, goal, seats).ok()
        },
    )
}

/// Eaters with their food, one more item, and the seats.
#[derive(Debug)]
pub struct Cargo(Vec<(&'static str, &'static str)>, &'static str, u32);

impl Cargo {
    pub fn crossing(&self) -> Crossing {
        ferry(&self.0, &[self.1], self.2).unwrap().crossing
    }
}

pub fn ferries() -> impl Strategy<Value = Cargo> {
    let name = || prop::sample::select(&["a", "b", "c", "d", "e", "f", "g", "h"][..]);
    let pair = (name(), name()).prop_filter("no self-eaters", |(eater, food)| eater != food);
    (prop::collection::vec(pair, 0..6), name(), 1..4_u32)
        .prop_map(|(eats, item, seats)| Cargo(eats, item, seats))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn on_any_river(puzzle in rivers(), slice in 1..9_u64) {
        agrees(&puzzle, slice);
    }

    #[test]
    fn on_any_ferry(cargo in ferries(), slice in 1..9_u64) {
        agrees(&cargo.crossing(), slice);
    }

    #[test]
    fn on_any_forest([g, w, l] in prop::array::uniform3(0..7_u32), slice in 1..9_u64) {
        agrees(&Forest::new(g, w, l).unwrap(), slice);
    }
}

#[test]
fn a_budget_is_exact() {
    for &algorithm in Algorithm::ALL {
        let mut free = Search::new(river(11, 10, 2), algorithm);
        let outcome = free.finish();
        let needed = free.counters().tried;
        assert_eq!(Search::new(river(11, 10, 2), algorithm).with_budget(needed).finish(), outcome);
        let mut short = Search::new(river(11, 10, 2), algorithm).with_budget(needed - 1);
        assert_eq!(short.finish(), Outcome::BudgetReached);
        assert_eq!(short.counters().tried, needed - 1);
    }
}

#[test]
fn a_big_boat_does_not_use_up_the_default_budget() {
    for (chickens, wolves) in [(4000, 4000), (10_000, 10_000), (10_000, 9999)] {
        let outcome = Search::new(river(chickens, wolves, 20), Algorithm::AStar).finish();
        assert!(outcome.moves().is_some(), "{chickens} {wolves}");
    }
}

/// Counts upwards, and may keep ten states by default.
#[derive(Clone)]
struct CountTo(u32);

impl Puzzle for CountTo {
    type State = u32;
    type Move = u32;
    type Refusal = ();
    const STATE_BUDGET: usize = 10;

    fn start(&self) -> u32 {
        0
    }

    fn moves(&self) -> &[u32] {
        &[1]
    }

    fn apply(&self, count: u32, step: u32) -> Result<u32, ()> {
        Ok(count + step)
    }

    fn is_goal(&self, count: u32) -> bool {
        count == self.0
    }

    fn estimate(&self, _: u32) -> u32 {
        0
    }
}

#[test]
fn the_limit_on_states_holds_until_a_budget_is_given() {
    let search = |goal| Search::new(CountTo(goal), Algorithm::Bfs);
    assert!(search(9).finish().moves().is_some());
    assert_eq!(search(10).finish(), Outcome::BudgetReached);
    assert!(search(10).with_budget(99).finish().moves().is_some());
}

#[test]
fn counters_follow_their_definitions() {
    // One chicken and one wolf. The start has three successors. The two lone rowers can only go
    // back, and the third successor is the goal.
    let mut search = Search::new(river(1, 1, 2), Algorithm::Bfs);
    let mut trace = Vec::new();
    search.advance_traced(u64::MAX, |step| trace.push((step.depth, step.frontier)));
    assert_eq!(trace, [(0, 0), (1, 2), (1, 1)]);
    let counters = search.counters();
    assert_eq!((counters.expanded, counters.generated, counters.peak_frontier), (3, 5, 3));
}
