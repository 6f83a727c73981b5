//! Runs a search to its end, with its progress on standard error.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::flags::SearchName;
use super::json::Stats;
use crate::console::failure::Failure;
use crate::game::Playable;
use crate::puzzle::{Solution, Status};
use crate::search::any::{AnySearch, Limit, Watcher};
use crate::search::{Counters, Estimate, Outcome, Puzzle};
use crate::words::grouped;

const SLICE: u64 = 200_000;
const PROGRESS_AFTER: Duration = Duration::from_secs(1);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

pub struct Found<P: Playable> {
    pub search: String,
    pub solution: Solution<P::Move>,
    /// Whether the search promises the least cost.
    pub is_best: bool,
    pub stats: Stats,
    /// Whether a search that gave up did so for want of memory.
    pub has_budget_left: bool,
}

pub fn run<P: Playable>(
    puzzle: &P,
    name: SearchName,
    budget: Option<u64>,
    estimate: Option<Estimate<'_, P::State>>,
    watcher: Option<Watcher<'_, P::State>>,
) -> Found<P> {
    let began = Instant::now();
    let usual = if estimate.is_some() { Limit::ForAFormula } else { Limit::Usual };
    let mut search =
        puzzle.search(puzzle.start(), name.algorithm(), budget.map_or(usual, Limit::Moves));
    let outcome = match watcher {
        Some(_) => search.advance(u64::MAX, estimate, watcher).unwrap_or(Outcome::BudgetReached),
        None => with_progress(search.as_mut(), estimate, name, began),
    };
    Found {
        stats: Stats::of_search(search.counters(), began.elapsed().as_secs_f64()),
        search: name.name(),
        solution: outcome.into(),
        is_best: name.algorithm().finds_best(puzzle.has_costs()),
        has_budget_left: search.has_budget_left(),
    }
}

impl<P: Playable> Found<P> {
    /// A search that gave up fails, with advice that fits the limit that it met.
    pub fn status(&self) -> Result<(), Failure> {
        let advice = match self.solution.status {
            Status::Solved | Status::Impossible => return Ok(()),
            Status::BudgetReached if self.has_budget_left => {
                "the search holds as much as its memory allows. Try another --search, or a smaller puzzle"
            }
            Status::BudgetReached => "raise --budget, or try another --search",
        };
        Err(Failure::Failed(format!("budget reached: {advice}")))
    }
}

/// Progress is a courtesy, so a failure to show it is ignored.
fn with_progress<S, M>(
    search: &mut dyn AnySearch<S, M>,
    estimate: Option<Estimate<'_, S>>,
    name: SearchName,
    began: Instant,
) -> Outcome<M> {
    let mut err = io::stderr();
    let mut due = err.is_terminal().then_some(PROGRESS_AFTER);
    let mut shown = String::new();
    loop {
        if let Some(outcome) = search.advance(SLICE, estimate, None) {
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
                grouped(expanded, ','),
                grouped(tried, ',')
            );
            write!(err, "\r{shown}").ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_search_that_ran_out_of_moves_is_told_to_raise_its_budget() {
        for has_budget_left in [false, true] {
            let solution = Solution::gave_up();
            let (search, stats) = (String::new(), Stats::of_search(Counters::default(), 0.0));
            let found = Found::<crate::story::forest::ForestStory> {
                search,
                solution,
                is_best: true,
                stats,
                has_budget_left,
            };
            let Err(Failure::Failed(message)) = found.status() else { panic!("no failure") };
            assert_eq!(message.contains("raise --budget"), !has_budget_left);
        }
    }
}
