//! Runs a search to its end, with its trace or its progress on standard error.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::args::SearchName;
use crate::search::{Counters, Expansion, Outcome, Search};
use crate::tale::{Story, language};

const SLICE: u64 = 200_000;
const PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

pub struct Found<M> {
    pub outcome: Outcome<M>,
    pub counters: Counters,
    pub seconds: f64,
}

pub fn run<P: Story>(
    puzzle: &P,
    name: SearchName,
    budget: Option<u64>,
    trace: bool,
) -> Found<P::Move> {
    let began = Instant::now();
    let mut search =
        Search::new(puzzle.clone(), name.algorithm()).with_budget(budget.unwrap_or(P::BUDGET));
    let outcome = if trace {
        // A trace that cannot be written ends there, and the search goes on.
        traced(puzzle, &mut search).unwrap_or_else(|_| search.finish())
    } else {
        watched(&mut search, name, began)
    };
    Found { outcome, counters: search.counters(), seconds: began.elapsed().as_secs_f64() }
}

fn traced<P: Story>(puzzle: &P, search: &mut Search<P>) -> io::Result<Outcome<P::Move>> {
    let mut out = BufWriter::new(io::stderr().lock());
    loop {
        let mut expansions = Vec::new();
        let outcome = search.advance_traced(SLICE, |expansion| expansions.push(expansion));
        for Expansion { state, depth: g, frontier } in expansions {
            let h = puzzle.estimate(state);
            writeln!(
                out,
                "g={g} h={h} f={} frontier={frontier}  {}",
                g + h,
                language::scene(&puzzle.scene(state))
            )?;
        }
        if let Some(outcome) = outcome {
            return out.flush().map(|()| outcome);
        }
    }
}

/// Progress is a courtesy, so a failure to show it is ignored.
fn watched<P: Story>(search: &mut Search<P>, name: SearchName, began: Instant) -> Outcome<P::Move> {
    let mut err = io::stderr();
    let mut due = err.is_terminal().then_some(PATIENCE);
    let mut shown = String::new();
    loop {
        if let Some(outcome) = search.advance(SLICE) {
            if !shown.is_empty() {
                write!(err, "\r{:1$}\r", "", shown.len()).ok();
            }
            return outcome;
        }
        if due.is_some_and(|due| began.elapsed() >= due) {
            due = Some(began.elapsed() + BETWEEN_UPDATES);
            let Counters { expanded, tried, .. } = search.counters();
            shown = format!(
                "{}: {} states expanded, {} moves tried",
                name.name(),
                language::number(expanded),
                language::number(tried)
            );
            write!(err, "\r{shown}").ok();
        }
    }
}
