//! `talebox forest`.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use clap::Args;
use serde::Serialize;

use crate::command::failure::Failure;
use crate::command::json::{Stats, Streamed};
use crate::command::notation::{Attempt, Notation, Place};
use crate::command::table::Vocabulary;
use crate::command::{
    AnswerArgs, Answerable, Found, PuzzleArgs, RaceArgs, Request, SearchName, SearchOrFrontier,
    answer, count, race,
};
use crate::puzzle::forest::exhibit::CLASSIC;
use crate::puzzle::forest::{Forest, Frontier, Meal, solve};
use crate::puzzle::telling::route::replay;
use crate::search::Outcome;
use crate::vocabulary::Tellable;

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
    search: SearchOrFrontier,
    /// Add the proof that no strategy leaves more
    #[arg(long)]
    why: bool,
}

impl PuzzleArgs for ForestArgs {
    const NAME: &'static str = "forest";
    const ABOUT: &'static str = "Find the meals that leave the most animals in the magic forest";
    const ABOUT_RACE: &'static str = "Race on the magic forest";

    type Flags = ForestFlags;

    fn answer(&self, flags: &ForestFlags, args: &AnswerArgs) -> Result<(), Failure> {
        let forest = self.forest()?;
        let why = if flags.why { forest.proof() } else { Vec::new() };
        answer(&forest, &Request { why, ..Request::with(flags.search.0) }, args)
    }

    fn race(&self, args: &RaceArgs) -> Result<(), Failure> {
        race::run(&self.forest()?, args)
    }
}

impl ForestArgs {
    fn forest(&self) -> Result<Forest, Failure> {
        let [goats, wolves, lions] = match (self.goats, self.wolves, self.lions) {
            (Some(goats), Some(wolves), Some(lions)) => [goats, wolves, lions],
            _ => CLASSIC,
        };
        Forest::new(goats, wolves, lions).map_err(Failure::bad)
    }
}

impl Answerable for Forest {
    const USUAL_SEARCH: Option<SearchName> = None;

    fn frontier(&self, _: Option<u64>, trace: bool) -> Result<Found<Meal>, Failure> {
        let began = Instant::now();
        let solution = solve(*self);
        let seconds = began.elapsed().as_secs_f64();
        if trace {
            // A trace that cannot be written must not cost the answer.
            trace_levels(*self).ok();
        }
        let levels = std::iter::successors(Some(Frontier::new(*self)), |level| level.advance());
        let (reached, last) = (solution.reached, levels.last().map_or(0, Frontier::size));
        let stats = Stats::Frontier { expanded: reached - last, reached, seconds };
        Ok(Found::by_frontier(Outcome::Solved(solution.strategy), stats))
    }

    fn json(&self, found: &Found<Meal>) -> impl Serialize {
        let meals = found.outcome.moves();
        let mut endings = Vec::from_iter(meals.map(|meals| replay(self, *self, meals)));
        // A search stops at its first ending, so the ties of a best one come from the frontier.
        if let (true, Some(&first)) = (found.is_best, endings.first()) {
            endings.extend(solve(*self).endings.into_iter().filter(|&tie| tie != first));
        }
        Answer {
            start: (*self).into(),
            endings: endings.into_iter().map(Counts::from).collect(),
            strategy: Streamed(meals.unwrap_or_default().iter().copied().map(meal_name)),
        }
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
    start: Counts,
    endings: Vec<Counts>,
    strategy: S,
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

const NAMES: [[&str; 2]; 3] = [["goat", "goats"], ["wolf", "wolves"], ["lion", "lions"]];

impl Notation for Forest {
    fn places(&self, state: Self::State) -> Vec<Place> {
        super::notation::places(self, state, &NAMES)
    }

    fn write_move(&self, meal: Meal) -> String {
        super::notation::write_meal(self, meal, &NAMES)
    }

    fn vocabulary(&self) -> Vocabulary {
        super::notation::vocabulary(&NAMES)
    }

    fn read_move(&self, named: &[(usize, u32)]) -> Result<Attempt<Meal>, String> {
        super::notation::read_meal(self, named, &NAMES)
    }

    fn fields_of_a_move(&self) -> &[&str] {
        &super::notation::FIELDS_OF_A_MEAL
    }
}
