//! `--steps`: each state and each move on a line of its own, and then the figures.

use std::io::{self, Write};

use super::json::{self, Stats};
use super::notation::Notation;
use super::searching::Found;
use crate::search::Puzzle;

pub fn write<P: Notation>(out: &mut dyn Write, puzzle: &P, found: &Found<P>) -> io::Result<()> {
    let mut state = puzzle.start();
    writeln!(out, "state 0: {}", puzzle.write_state(state))?;
    for (number, &step) in (1..).zip(&found.solution.strategy) {
        state = puzzle.apply(state, step).unwrap_or(state);
        writeln!(out, "move {number}: {}", puzzle.write_move(step))?;
        writeln!(out, "state {number}: {}", puzzle.write_state(state))?;
    }
    match found.solution.moves() {
        Some(moves) => writeln!(out, "length: {}\ncost: {}", moves.len(), puzzle.cost_of(moves))?,
        None => writeln!(out, "outcome: {}", json::outcome(found.solution.status))?,
    }
    match found.stats {
        Stats::Search { expanded, seconds, .. } => {
            writeln!(out, "expanded: {expanded}\nseconds: {seconds:.6}")
        }
        Stats::Frontier { expanded, reached, seconds } => {
            writeln!(out, "expanded: {expanded}\nreached: {reached}\nseconds: {seconds:.6}")
        }
    }
}
