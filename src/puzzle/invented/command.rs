//! `talebox puzzle`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::Invented;
use super::journey::{Journey, Load};
use super::library::{self, BUILT_IN};
use super::wood::{Counts, DEFAULT_BUDGET, Frontier, Meal, Wood};
use crate::command::failure::Failure;
use crate::command::json::{self, Stats, Streamed};
use crate::command::{
    AnswerArgs, Answerable, Found, PuzzleArgs, RaceArgs, SearchName, SearchOrFrontier, answer,
    output, race,
};
use crate::puzzle::crossing;
use crate::puzzle::food_chain::FoodChain;
use crate::puzzle::route::replay;
use crate::search::{Outcome, Puzzle};
use crate::vocabulary::Message;

#[derive(Args)]
pub struct FileArgs {
    /// A puzzle file, or the name of a built-in puzzle
    file: Option<PathBuf>,
}

#[derive(Args)]
pub struct FileFlags {
    /// How to find the answer [default: frontier for a forest, and astar for a crossing]
    #[arg(long, value_enum, ignore_case = true)]
    search: Option<SearchOrFrontier>,
    /// Name the built-in puzzles
    #[arg(long, conflicts_with = "file")]
    list: bool,
}

impl PuzzleArgs for FileArgs {
    const NAME: &'static str = "puzzle";
    const ABOUT: &'static str = "Solve a puzzle of your own from a file, or a built-in one";
    const ABOUT_RACE: &'static str = "Race on a puzzle from a file, or a built-in one";

    type Flags = FileFlags;

    fn inputs(&self) -> Vec<&Path> {
        self.file.as_deref().into_iter().collect()
    }

    fn answer(&self, flags: &FileFlags, args: &AnswerArgs) -> Result<(), Failure> {
        if flags.list {
            return list(args);
        }
        let chosen = |usual| flags.search.map_or(usual, |search| search.0);
        match self.puzzle()? {
            Invented::Wood(wood) => answer(&wood, chosen(None), &[], args),
            Invented::Journey(journey) => {
                answer(&journey, chosen(Some(SearchName::Astar)), &[], args)
            }
        }
    }

    fn race(&self, args: &RaceArgs) -> Result<(), Failure> {
        match self.puzzle()? {
            Invented::Wood(wood) => race::run(&wood, args),
            Invented::Journey(journey) => race::run(&journey, args),
        }
    }
}

impl FileArgs {
    /// A file comes before a built-in puzzle of the same name.
    fn puzzle(&self) -> Result<Invented, Failure> {
        let names = BUILT_IN.map(|(name, ..)| name).join(", ");
        let Some(path) = &self.file else {
            return Err(Failure::bad(format!("give a puzzle file, or one of {names}")));
        };
        match library::built_in(&path.to_string_lossy()) {
            Some(built_in) if !path.is_file() => Ok(built_in),
            _ if path.exists() => library::read(path).map_err(Failure::bad),
            _ => Err(Failure::bad(format!(
                "{}: there is no such file, and the built-in puzzles are {names}",
                path.display()
            ))),
        }
    }
}

fn list(args: &AnswerArgs) -> Result<(), Failure> {
    let words = args.words()?;
    let titles = BUILT_IN.map(|(name, title, _)| (name, words.text(&Message::new(title))));
    output::print(args.output.as_deref(), |out| {
        if args.json {
            let puzzles =
                titles.iter().map(|(name, title)| json!({ "name": name, "title": title }));
            return json::write(out, &json!({ "puzzles": puzzles.collect::<Vec<_>>() }));
        }
        titles.iter().try_for_each(|(name, title)| writeln!(out, "{name:15}{title}"))
    })
}

impl Journey {
    /// A name for each one in a load.
    pub(super) fn names(&self, load: Load) -> Vec<&str> {
        let travellers = self.plan().travellers.iter().zip(load.0);
        travellers
            .flat_map(|(traveller, count)| vec![traveller.name.as_str(); count.into()])
            .collect()
    }
}

impl Answerable for Journey {
    fn json(&self, found: &Found<Load>) -> impl Serialize {
        crossing::json(self, found, |load| self.names(load))
    }
}

impl Answerable for Wood {
    fn frontier(&self, args: &AnswerArgs) -> Result<Found<Meal>, Failure> {
        let (began, budget) = (Instant::now(), args.budget.unwrap_or(DEFAULT_BUDGET));
        let mut frontier = Frontier::new(self, self.start(), budget);
        let outcome = frontier.work_for(u64::MAX).unwrap_or(Outcome::BudgetReached);
        let seconds = began.elapsed().as_secs_f64();
        if args.trace {
            // A trace that cannot be written must not cost the answer.
            trace_levels(frontier.sizes()).ok();
        }
        let stats = Stats::Frontier { reached: frontier.sizes().iter().sum(), seconds };
        Ok(Found {
            has_budget_left: frontier.work() <= budget,
            ..Found::by_frontier(outcome, stats)
        })
    }

    fn json(&self, found: &Found<Meal>) -> impl Serialize {
        let meals = found.outcome.moves();
        let first = meals.map(|meals| replay(self, self.start(), meals));
        // A search stops at its first ending, so the ties of a best one come from the frontier.
        let has_ties = found.is_best && first.is_some();
        if has_ties && self.endings.get().is_none() {
            Frontier::new(self, self.start(), DEFAULT_BUDGET).work_for(u64::MAX);
        }
        let ties = self.endings.get().filter(|_| has_ties).into_iter().flatten().copied();
        let endings = first.into_iter().chain(ties.filter(move |&tie| Some(tie) != first));
        Answer {
            start: Named(self, self.start()),
            endings: Streamed(endings.map(move |ending| Named(self, ending))),
            strategy: Streamed(meals.unwrap_or_default().iter().map(|&meal| self.named_meal(meal))),
        }
    }
}

#[derive(Serialize)]
struct Answer<'a, E, S> {
    start: Named<'a>,
    endings: E,
    strategy: S,
}

/// Counts by name, in the file's order.
struct Named<'a>(&'a Wood, Counts);

impl Serialize for Named<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.animals().iter().map(|animal| &animal.name).zip(self.1))
    }
}

#[derive(Serialize)]
pub(super) struct NamedMeal<'a> {
    pub eater: &'a str,
    pub food: &'a str,
    pub becomes: &'a str,
}

impl Wood {
    pub(super) fn named_meal(&self, meal: Meal) -> NamedMeal<'_> {
        let (cast, name) = (self.cast(meal), |kind: usize| self.animals()[kind].name.as_str());
        NamedMeal { eater: name(cast.eater), food: name(cast.food), becomes: name(cast.becomes) }
    }
}

fn trace_levels(sizes: &[u64]) -> io::Result<()> {
    let (mut out, mut reached) = (BufWriter::new(io::stderr().lock()), 0);
    for (meals, size) in sizes.iter().enumerate() {
        reached += size;
        writeln!(out, "meals={meals} frontier={size} reached={reached}")?;
    }
    out.flush()
}
