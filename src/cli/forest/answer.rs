//! Any forest's states and meals as plain text, and its answer as JSON.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::cli::answer::Answerable;
use crate::cli::flags::Method;
use crate::cli::json::{Stats, Streamed};
use crate::cli::notation::{Attempt, Notation, Place};
use crate::cli::searching::Found;
use crate::cli::table::Vocabulary;
use crate::console::failure::Failure;
use crate::game::Playable;
use crate::puzzle::Herds;
use crate::puzzle::forest::meal::{Meal, MealRule};
use crate::puzzle::forest::reasons::invariants::Invariant;
use crate::puzzle::forest::solver::{Effort, ForestSolver};
use crate::search::Puzzle;
use crate::story::cast::{Kind, spellings};
use crate::story::forest::ForestStory;

/// The words that a line may have besides names.
const SMALL_WORDS: [&str; 15] = [
    "eats", "eat", "ate", "devours", "meets", "met", "and", "becomes", "became", "turns", "into",
    "to", "a", "an", "the",
];

const FIELDS_OF_A_MEAL: [&str; 3] = ["eater", "food", "becomes"];

/// What a meal that leaves nobody is written to become.
const NOBODY: &str = "nobody";

/// Of the eater, its food, and those who stand in their place.
fn names(forest: &ForestStory, meal: Meal) -> Vec<&str> {
    let MealRule { eater, food, becomes } = forest.rule(meal);
    let kinds = [eater, food].into_iter().chain(becomes.kinds());
    kinds.map(|kind| forest.kinds[kind].name.as_str()).collect()
}

impl Notation for ForestStory {
    fn places(&self, herds: Herds) -> Vec<Place> {
        let counted = |(kind, count): (&Kind, u32)| {
            format!("{count} {}", if count == 1 { &kind.name } else { &kind.plural })
        };
        vec![Place {
            name: String::new(),
            contents: self.kinds.iter().zip(herds.0).map(counted).collect(),
        }]
    }

    /// What the eater becomes is there only where it tells two meals apart.
    fn write_move(&self, meal: Meal) -> String {
        let mut names = names(self, meal);
        if self.is_the_only_meal_of_its_pair(meal) {
            names.truncate(2);
        } else if names.len() == 2 {
            names.push(NOBODY);
        }
        names.join(", ")
    }

    /// The word for nobody is one more name, after those of the kinds.
    fn vocabulary(&self) -> Vocabulary {
        let mut names = spellings(&self.kinds);
        names.extend(self.rules.iter().any(|rule| rule.loss() == 2).then_some([NOBODY; 2]));
        Vocabulary::new(&names, &SMALL_WORDS, &[])
    }

    fn read_move(&self, named: &[(usize, u32)]) -> Result<Attempt<Meal>, String> {
        let nobody = self.kinds.len();
        let (eater, food, mut becomes) = match *named {
            [(eater, 1), (food, 1), ref rest @ ..]
                if eater.max(food) < nobody && rest.iter().all(|it| (1..=2).contains(&it.1)) =>
            {
                let each = |&(kind, count): &(usize, u32)| vec![kind; count as usize];
                (eater, food, rest.iter().flat_map(each).collect::<Vec<_>>())
            }
            _ => {
                let form = "the eater and its food, and perhaps what the eater becomes";
                return Err(format!("write one meal to a line: {form}"));
            }
        };
        if becomes.len() > 1 && self.rules.iter().all(|rule| rule.loss() > 0) || becomes.len() > 2 {
            return Err("write one meal to a line: this one names too many".into());
        }
        becomes.sort_unstable();
        let fits = |&meal: &Meal| {
            let mut own = self.rule(meal).becomes.kinds();
            own.sort_unstable();
            becomes.is_empty() || own == becomes || own.is_empty() && becomes == [nobody]
        };
        let mut meals = self.meals_of(eater, food).filter(fits);
        let name = |kind: usize| self.kinds.get(kind).map_or(NOBODY, |kind| &kind.name);
        let (eater, food) = (name(eater), name(food));
        let verb = if self.only_devours() { "eats" } else { "meets" };
        match (meals.next(), meals.next()) {
            (Some(meal), None) => Ok(Ok(meal)),
            (None, _) => {
                let results: Vec<_> = becomes.iter().map(|&kind| name(kind)).collect();
                let link = if results.is_empty() { "" } else { " and becomes " };
                Ok(Err(format!(
                    "There is no meal in which {eater} {verb} {food}{link}{}.",
                    results.join(" and ")
                )))
            }
            _ => Err(format!("{eater} {verb} {food} in several meals: add what the eater becomes")),
        }
    }

    fn fields_of_a_move(&self) -> &[&str] {
        &FIELDS_OF_A_MEAL
    }
}

impl Answerable for ForestStory {
    const USUAL_METHOD: Method = Method::ToSuitTheSize;

    fn solve(
        &self,
        method: Method,
        budget: Option<u64>,
        trace: bool,
    ) -> Result<Found<Self>, Failure> {
        let began = Instant::now();
        let mut solver: Box<dyn ForestSolver> = match method {
            Method::Frontier => self.frontier(self.start(), budget),
            Method::Bounded => Box::new(self.bounded_solver(budget)),
            _ => Box::new(self.usual_solver(budget)),
        };
        let solution = solver.finish();
        let Effort { is_bounded, expanded, reached, has_budget_left } = solver.effort();
        let stats = Stats::Frontier { expanded, reached, seconds: began.elapsed().as_secs_f64() };
        if trace {
            // A trace that cannot be written must not cost the answer.
            trace_levels(&solver.levels()).ok();
        }
        Ok(Found {
            search: if is_bounded { "bounded" } else { "frontier" }.into(),
            is_best: solution.bound.is_none(),
            solution,
            stats,
            has_budget_left,
        })
    }

    /// A search finds one ending. If it is a best one, the solver is run to find those that tie.
    fn add_endings(&self, found: &mut Found<Self>) {
        let Some(meals) = found.solution.moves().filter(|_| found.solution.endings.is_empty())
        else {
            return;
        };
        let first = self.after(self.start(), meals);
        found.solution.endings.push(first);
        if found.is_best {
            let all = self.usual_solver(None).finish();
            found.solution.endings.extend(all.endings.into_iter().filter(|&tie| tie != first));
            found.solution.may_have_more_endings = all.may_have_more_endings;
        }
    }

    fn invariants_in_json(&self) -> impl Serialize {
        let named =
            |it: Invariant| NamedInvariant { weights: Named(self, it.weights), modulo: it.modulo };
        self.invariants().into_iter().map(named).collect::<Vec<_>>()
    }

    fn json(&self, found: &Found<Self>) -> impl Serialize {
        let meals = &found.solution.strategy;
        Answer {
            start: Named(self, self.start().0),
            bound: found.solution.bound.map(|cost| self.points(cost)),
            endings_cut_short: found.solution.may_have_more_endings,
            endings: Streamed(found.solution.endings.iter().map(|&ending| Named(self, ending.0))),
            strategy: Streamed(meals.iter().map(|&meal| Named(self, meal))),
        }
    }
}

fn trace_levels(levels: &[u64]) -> io::Result<()> {
    let (mut out, mut reached) = (BufWriter::new(io::stderr().lock()), 0);
    for (meals, size) in levels.iter().enumerate() {
        reached += size;
        writeln!(out, "meals={meals} frontier={size} reached={reached}")?;
    }
    out.flush()
}

#[derive(Serialize)]
struct Answer<H, E, S> {
    start: H,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<usize>,
    endings: E,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    endings_cut_short: bool,
    strategy: S,
}

#[derive(Serialize)]
struct NamedInvariant<W> {
    weights: W,
    modulo: i64,
}

/// A number for each kind, or a meal, in JSON.
struct Named<'a, T>(&'a ForestStory, T);

impl<T> Named<'_, T> {
    /// `talebox forest` calls its counts by their plurals, and writes a meal as one word.
    fn is_classic(&self) -> bool {
        self.0.as_classic(self.0.start()).is_some()
    }
}

impl<N: Serialize, const KINDS: usize> Serialize for Named<'_, [N; KINDS]> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(forest, counts) = self;
        let names =
            forest.kinds.iter().map(|it| if self.is_classic() { &it.plural } else { &it.name });
        serializer.collect_map(names.zip(counts))
    }
}

impl Serialize for Named<'_, Meal> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = names(self.0, self.1);
        if self.is_classic() {
            return serializer.collect_str(&format_args!("{}-devours-{}", names[0], names[1]));
        }
        let mut meal = serializer.serialize_map(Some(3))?;
        for (field, names) in
            FIELDS_OF_A_MEAL.into_iter().zip([&names[..1], &names[1..2], &names[2..]])
        {
            match names {
                [name] => meal.serialize_entry(field, name)?,
                _ => meal.serialize_entry(field, names)?,
            }
        }
        meal.end()
    }
}
