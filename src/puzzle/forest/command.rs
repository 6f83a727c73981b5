//! `talebox forest`.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::exhibit::CLASSIC;
use super::{Forest, Frontier, Meal, solve};
use crate::command::failure::Failure;
use crate::command::json::{self, Stats, Streamed};
use crate::command::{AnswerArgs, PuzzleArgs, SearchName, count, output, prose, searching};
use crate::puzzle::route::replay;
use crate::search::Outcome;
use crate::vocabulary::{Block, Passage, Tellable};
use crate::words::Words;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct ForestArgs {
    /// Goats, from 0 to 1000000. Give all three counts, or none for 17 55 6
    #[arg(value_parser = count::<0, { Forest::MOST }>, requires_all = ["wolves", "lions"])]
    goats: Option<u32>,
    /// Wolves
    #[arg(value_parser = count::<0, { Forest::MOST }>)]
    wolves: Option<u32>,
    /// Lions
    #[arg(value_parser = count::<0, { Forest::MOST }>)]
    lions: Option<u32>,
}

#[derive(Args)]
pub struct ForestFlags {
    /// How to find the answer
    #[arg(long, value_enum, ignore_case = true, default_value = "frontier")]
    search: ForestSearch,
    /// Add the proof that no strategy leaves more
    #[arg(long)]
    why: bool,
}

/// `None` is the frontier solver.
#[derive(Clone, Copy)]
struct ForestSearch(Option<SearchName>);

impl ValueEnum for ForestSearch {
    fn value_variants<'a>() -> &'a [Self] {
        use SearchName::{Astar, Bfs, Dfs, Iddfs};
        &[Self(None), Self(Some(Bfs)), Self(Some(Dfs)), Self(Some(Iddfs)), Self(Some(Astar))]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        self.0.map_or(Some("frontier".into()), |search| search.to_possible_value())
    }
}

impl PuzzleArgs for ForestArgs {
    const NAME: &'static str = "forest";
    const ABOUT: &'static str = "Find the meals that leave the most animals in the magic forest";
    const ABOUT_RACE: &'static str = "Race on the magic forest";

    type Puzzle = Forest;
    type Flags = ForestFlags;

    fn puzzle(&self) -> Result<Forest, Failure> {
        let [goats, wolves, lions] = match (self.goats, self.wolves, self.lions) {
            (Some(goats), Some(wolves), Some(lions)) => [goats, wolves, lions],
            _ => CLASSIC,
        };
        Forest::new(goats, wolves, lions).map_err(Failure::bad)
    }

    fn answer(&start: &Forest, flags: &ForestFlags, args: &AnswerArgs) -> Result<(), Failure> {
        let (began, ForestSearch(search)) = (Instant::now(), flags.search);
        let solution = solve(start);
        let (exit, outcome, stats) = if let Some(name) = search {
            let found = searching::run(&start, name, args.budget, args.trace);
            (found.status(), found.outcome, Stats::of_search(found.counters, found.seconds))
        } else {
            let seconds = began.elapsed().as_secs_f64();
            if args.trace {
                // A trace that cannot be written must not cost the answer.
                trace_levels(start).ok();
            }
            let stats = Stats::Frontier { reached: solution.reached, seconds };
            (Ok(()), Outcome::Solved(solution.strategy), stats)
        };
        let is_best = search.is_none_or(|name| name.algorithm().finds_shortest());
        let proof = if flags.why { start.proof() } else { Vec::new() };
        if !args.json {
            return prose::tell(&start, outcome, is_best, &proof, args).and(exit);
        }

        let mut endings = Vec::from_iter(outcome.moves().map(|meals| replay(&start, start, meals)));
        let guaranteed_best = is_best && !endings.is_empty();
        // A search stops at its first ending, so the ties of a best one come from the frontier.
        for tie in solution.endings {
            if guaranteed_best && tie != endings[0] {
                endings.push(tie);
            }
        }
        let answer = Answer {
            outcome: json::outcome(&outcome),
            search: search.map_or("frontier".into(), SearchName::name),
            guaranteed_best,
            start: start.into(),
            endings: endings.into_iter().map(Counts::from).collect(),
            strategy: Streamed(outcome.moves().unwrap_or_default().iter().copied().map(meal_name)),
            why: sentences_of(&proof, &args.words()?),
            stats,
        };
        output::print(args.output.as_deref(), |out| json::write(out, &answer)).and(exit)
    }
}

#[derive(Serialize)]
struct Counts {
    goats: u32,
    wolves: u32,
    lions: u32,
}

impl From<Forest> for Counts {
    fn from(forest: Forest) -> Self {
        let [goats, wolves, lions] = forest.counts();
        Self { goats, wolves, lions }
    }
}

fn meal_name(meal: Meal) -> &'static str {
    match meal {
        Meal::WolfDevoursGoat => "wolf-devours-goat",
        Meal::LionDevoursWolf => "lion-devours-wolf",
        Meal::LionDevoursGoat => "lion-devours-goat",
    }
}

#[derive(Serialize)]
struct Answer<S> {
    outcome: &'static str,
    search: String,
    guaranteed_best: bool,
    start: Counts,
    endings: Vec<Counts>,
    strategy: S,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    why: Vec<String>,
    stats: Stats,
}

fn sentences_of(passages: &[Passage], words: &Words) -> Vec<String> {
    let mut sentences = Vec::new();
    for block in passages.iter().flatten() {
        if let Block::Words(sentence) = block {
            sentences.push(words.sentence(sentence));
        }
    }
    sentences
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
