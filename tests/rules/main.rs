//! The solvers against the answer tables, plain references and the `pathfinding` crate.

mod crossings;
mod forest;
mod searches;

use proptest::test_runner::{Config, RngSeed};
use talebox::search::Puzzle;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() }
}

/// The rows of an answer table, without its header.
fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 5);
    rows
}

/// Plays the moves from the start, and insists on legal moves that end on a goal.
fn replay<P: Puzzle>(puzzle: &P, moves: &[P::Move]) -> P::State {
    let end = moves.iter().fold(puzzle.start(), |state, &step| {
        puzzle.apply(state, step).unwrap_or_else(|_| panic!("an illegal move"))
    });
    assert!(puzzle.is_goal(end));
    end
}

fn successors<P: Puzzle>(puzzle: &P, state: P::State) -> Vec<P::State> {
    puzzle.moves().iter().filter_map(|&step| puzzle.apply(state, step).ok()).collect()
}
