//! A file's forest as JSON and as plain text.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use serde::{Serialize, Serializer};

use crate::command::failure::Failure;
use crate::command::json::{Stats, Streamed};
use crate::command::notation::{Attempt, Notation, Place};
use crate::command::table::Vocabulary;
use crate::command::{Answerable, Found, SearchName};
use crate::puzzle::cast::spellings;
use crate::puzzle::forests::FoodChain;
use crate::puzzle::forests::{Counts, DEFAULT_BUDGET, Frontier, Meal, Wood};
use crate::puzzle::telling::route::replay;
use crate::search::{Outcome, Puzzle};

impl Answerable for Wood {
    const USUAL_SEARCH: Option<SearchName> = None;

    fn frontier(&self, budget: Option<u64>, trace: bool) -> Result<Found<Meal>, Failure> {
        let (began, budget) = (Instant::now(), budget.unwrap_or(DEFAULT_BUDGET));
        let mut frontier = Frontier::new(self, self.start(), budget);
        let outcome = frontier.work_for(u64::MAX).unwrap_or(Outcome::BudgetReached);
        let seconds = began.elapsed().as_secs_f64();
        if trace {
            // A trace that cannot be written must not cost the answer.
            trace_levels(frontier.sizes()).ok();
        }
        let (reached, last) =
            (frontier.sizes().iter().sum(), frontier.sizes().last().unwrap_or(&0));
        let stats = Stats::Frontier { expanded: reached - last, reached, seconds };
        Ok(Found {
            has_budget_left: frontier.work() <= budget,
            ..Found::by_frontier(outcome, stats)
        })
    }

    fn json(&self, found: &Found<Meal>) -> impl Serialize {
        let meals = found.outcome.moves();
        let first = meals.map(|meals| replay(self, self.start(), meals));
        let best = if found.is_best && first.is_some() { self.best_endings() } else { &[] };
        let ties = best.iter().copied();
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
struct NamedMeal<'a> {
    eater: &'a str,
    food: &'a str,
    becomes: &'a str,
}

impl Wood {
    fn named_meal(&self, meal: Meal) -> NamedMeal<'_> {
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

impl Notation for Wood {
    fn places(&self, state: Self::State) -> Vec<Place> {
        super::notation::places(self, state, &spellings(self.animals()))
    }

    fn write_move(&self, meal: Meal) -> String {
        super::notation::write_meal(self, meal, &spellings(self.animals()))
    }

    fn vocabulary(&self) -> Vocabulary {
        super::notation::vocabulary(&spellings(self.animals()))
    }

    fn read_move(&self, named: &[(usize, u32)]) -> Result<Attempt<Meal>, String> {
        super::notation::read_meal(self, named, &spellings(self.animals()))
    }

    fn fields_of_a_move(&self) -> &[&str] {
        &super::notation::FIELDS_OF_A_MEAL
    }
}
