//! What any puzzle's command prints: its tale, or its JSON.

use serde::Serialize;

use super::failure::Failure;
use super::flags::{AnswerArgs, SearchName};
use super::json::{self, Stats};
use super::searching::{self, Found};
use super::{output, prose};
use crate::vocabulary::{Passage, Tellable};

/// What a puzzle supplies in order to have a command.
pub trait Answerable: Tellable {
    /// Solves it without the searches, or says why that cannot be done.
    fn frontier(&self, _args: &AnswerArgs) -> Result<Found<Self::Move>, Failure> {
        Err(Failure::bad("--search frontier is for a puzzle of meals: use astar, or leave it out"))
    }

    /// The fields of its JSON that are its own.
    fn json(&self, found: &Found<Self::Move>) -> impl Serialize;
}

#[derive(Serialize)]
struct Answer<'a, T> {
    outcome: &'static str,
    search: &'a str,
    guaranteed_best: bool,
    #[serde(flatten)]
    own: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    why: Vec<String>,
    stats: Stats,
}

/// A `search` of `None` is the puzzle's frontier. `why` follows the tale.
pub fn answer<P: Answerable>(
    puzzle: &P,
    search: Option<SearchName>,
    why: &[Passage],
    args: &AnswerArgs,
) -> Result<(), Failure> {
    let found = match search {
        Some(name) => searching::run(puzzle, name, args.budget, args.trace),
        None => puzzle.frontier(args)?,
    };
    let status = found.status();
    if !args.json {
        return prose::tell(puzzle, found.outcome, found.is_best, why, args).and(status);
    }
    let answer = Answer {
        outcome: json::outcome(&found.outcome),
        search: &found.search,
        guaranteed_best: found.is_best && found.outcome.moves().is_some(),
        own: puzzle.json(&found),
        why: prose::sentences(why, &args.words()?),
        stats: found.stats,
    };
    output::print(args.output.as_deref(), |out| json::write(out, &answer)).and(status)
}
