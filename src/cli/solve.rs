//! `talebox forest`, `ferry` and `river`.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use super::args::{AnswerArgs, ForestSearch, SearchName};
use super::failure::Failure;
use super::json::{self, Crossing, CrossingAnswer, ForestAnswer, Stats, Streamed};
use super::{output, prose, searching};
use crate::puzzle::forest::{self, Forest, Frontier};
use crate::search::Outcome;
use crate::tale::{Block, Passage, Story, Tale, Telling, Verdict, replay};

pub fn forest(
    start: Forest,
    ForestSearch(search): ForestSearch,
    why: bool,
    args: &AnswerArgs,
) -> Result<(), Failure> {
    let began = Instant::now();
    let solution = forest::solve(start);
    let (exit, outcome, stats) = if let Some(name) = search {
        let found = searching::run(&start, name, args.budget, args.trace);
        (found.status(), found.outcome, Stats::of_search(found.counters, found.seconds))
    } else {
        let stats =
            Stats::Frontier { reached: solution.reached, seconds: began.elapsed().as_secs_f64() };
        if args.trace {
            // A trace that cannot be written must not cost the answer.
            trace_levels(start).ok();
        }
        (Ok(()), Outcome::Solved(solution.strategy), stats)
    };
    let is_best = search.is_none_or(|name| name.algorithm().finds_shortest());
    let proof = if why { start.proof() } else { Vec::new() };
    if !args.json {
        return tell(&start, outcome, is_best, &proof, args).and(exit);
    }

    // A search stops at its first ending, so the ties of a best one come from the frontier.
    let reached = outcome.moves().map(|meals| replay(&start, start, meals));
    let ties = solution
        .endings
        .into_iter()
        .filter(|&tie| is_best && reached.is_some_and(|reached| reached != tie));
    let sentence = |block| if let Block::Words(words) = block { Some(words) } else { None };
    let answer = ForestAnswer {
        outcome: json::outcome(&outcome),
        search: search.map_or("frontier".into(), SearchName::name),
        guaranteed_best: is_best && reached.is_some(),
        start: start.into(),
        endings: reached.into_iter().chain(ties).map(Into::into).collect(),
        strategy: Streamed(outcome.moves().unwrap_or_default().iter().copied().map(json::meal)),
        why: proof.into_iter().flatten().filter_map(sentence).collect(),
        stats,
    };
    output::print(args.output.as_deref(), |out| json::write(out, &answer)).and(exit)
}

pub fn crossing<P: Crossing>(
    puzzle: &P,
    search: SearchName,
    args: &AnswerArgs,
) -> Result<(), Failure> {
    let found = searching::run(puzzle, search, args.budget, args.trace);
    let (is_best, exit) = (search.algorithm().finds_shortest(), found.status());
    if !args.json {
        return tell(puzzle, found.outcome, is_best, &[], args).and(exit);
    }
    let answer = CrossingAnswer {
        outcome: json::outcome(&found.outcome),
        search: search.name(),
        guaranteed_best: is_best && found.outcome.moves().is_some(),
        crossings: Streamed(
            found.outcome.moves().unwrap_or_default().iter().map(|&load| puzzle.load(load)),
        ),
        smallest_seats: (found.outcome == Outcome::Impossible)
            .then(|| puzzle.smallest_boat())
            .flatten(),
        stats: Stats::of_search(found.counters, found.seconds),
    };
    output::print(args.output.as_deref(), |out| json::write(out, &answer)).and(exit)
}

fn tell<P: Story>(
    puzzle: &P,
    outcome: Outcome<P::Move>,
    is_best: bool,
    proof: &[Passage],
    args: &AnswerArgs,
) -> Result<(), Failure> {
    let verdict = if is_best { Verdict::Best } else { Verdict::Unproven };
    let tale = Tale::new(
        puzzle,
        outcome,
        &Telling { verdict, ..Telling::whole(puzzle.start(), args.every_meal) },
    );
    output::print(args.output.as_deref(), |out| {
        prose::write(out, tale.passages().chain((!proof.is_empty()).then(|| proof.concat())))
    })
}

fn trace_levels(start: Forest) -> io::Result<()> {
    let mut out = BufWriter::new(io::stderr().lock());
    for level in std::iter::successors(Some(Frontier::new(start)), |level| level.advance()) {
        writeln!(
            out,
            "meals={} frontier={} reached={}",
            level.meals(),
            level.size(),
            level.reached()
        )?;
    }
    out.flush()
}
