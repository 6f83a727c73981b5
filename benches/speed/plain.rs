//! The usual ways, to compare with.

use pathfinding::prelude::{astar, bfs, dfs};
use talebox::search::{Algorithm, Puzzle};

fn successors<P: Puzzle>(puzzle: &P, state: P::State) -> impl Iterator<Item = P::State> {
    puzzle.moves().iter().filter_map(move |&step| puzzle.apply(state, step).ok())
}

/// The fewest meals, from a list of forests that is sorted and deduplicated at each level.
pub fn listed_frontier(start: [u32; 3]) -> usize {
    let after_a_meal = |&[goats, wolves, lions]: &[u32; 3]| {
        [
            (goats > 0 && wolves > 0).then(|| [goats - 1, wolves - 1, lions + 1]),
            (wolves > 0 && lions > 0).then(|| [goats + 1, wolves - 1, lions - 1]),
            (goats > 0 && lions > 0).then(|| [goats - 1, wolves + 1, lions - 1]),
        ]
    };
    let (mut level, mut meals) = (vec![start], 0);
    while level.iter().all(|forest| after_a_meal(forest) != [None; 3]) {
        level = level.iter().flat_map(after_a_meal).flatten().collect();
        level.sort_unstable();
        level.dedup();
        meals += 1;
    }
    meals
}

/// The length of the path that the `pathfinding` crate finds, with the same rules and estimate.
pub fn pathfinding<P: Puzzle>(puzzle: &P, algorithm: Algorithm) -> Option<usize> {
    let (start, next) = (puzzle.start(), |&state: &P::State| successors(puzzle, state));
    let is_goal = |&state: &P::State| puzzle.is_goal(state);
    let path = match algorithm {
        Algorithm::Bfs => bfs(&start, next, is_goal),
        Algorithm::Dfs => dfs(start, next, is_goal),
        _ => {
            let costed = |state: &P::State| next(state).map(|state| (state, 1));
            astar(&start, costed, |&state| puzzle.estimate(state), is_goal).map(|(path, _)| path)
        }
    };
    path.map(|states| states.len() - 1)
}
