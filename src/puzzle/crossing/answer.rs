//! What the command of any crossing prints.

use serde::Serialize;

use super::Crossing;
use crate::command::failure::Failure;
use crate::command::json::{self, Stats, Streamed};
use crate::command::{AnswerArgs, SearchName, output, prose, searching};
use crate::search::Outcome;

#[derive(Serialize)]
struct Answer<C> {
    outcome: &'static str,
    search: String,
    guaranteed_best: bool,
    crossings: C,
    #[serde(skip_serializing_if = "Option::is_none")]
    smallest_seats: Option<u32>,
    stats: Stats,
}

/// `json_of` says how a load is written in JSON.
pub fn answer<C: Crossing, L: Serialize>(
    crossing: &C,
    search: SearchName,
    args: &AnswerArgs,
    json_of: impl Fn(C::Move) -> L + Copy,
) -> Result<(), Failure> {
    let found = searching::run(crossing, search, args.budget, args.trace);
    let (is_best, status) = (search.algorithm().finds_shortest(), found.status());
    if !args.json {
        return prose::tell(crossing, found.outcome, is_best, &[], args).and(status);
    }
    let is_impossible = found.outcome == Outcome::Impossible;
    let answer = Answer {
        outcome: json::outcome(&found.outcome),
        search: search.name(),
        guaranteed_best: is_best && found.outcome.moves().is_some(),
        crossings: Streamed(found.outcome.moves().unwrap_or_default().iter().copied().map(json_of)),
        smallest_seats: if is_impossible { crossing.smallest_boat() } else { None },
        stats: Stats::of_search(found.counters, found.seconds),
    };
    output::print(args.output.as_deref(), |out| json::write(out, &answer)).and(status)
}
