//! Any forest's states and meals as plain text, and its answer as JSON.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use serde::{Serialize, Serializer};

use crate::command::answer::Answerable;
use crate::command::failure::Failure;
use crate::command::flags::SearchName;
use crate::command::json::{Stats, Streamed};
use crate::command::notation::{Attempt, Notation, Place};
use crate::command::searching::Found;
use crate::command::table::Vocabulary;
use crate::puzzle::cast::{Kind, spellings};
use crate::puzzle::telling::route::replay;
use crate::puzzle::{Cast, Explored, Forest, Herds, Meal};
use crate::search::Puzzle;
use crate::vocabulary::Ties;

/// The words that a line may have besides names.
const SMALL_WORDS: [&str; 13] = [
    "eats", "eat", "ate", "devours", "and", "becomes", "became", "turns", "into", "to", "a", "an",
    "the",
];

const FIELDS_OF_A_MEAL: [&str; 3] = ["eater", "food", "becomes"];

/// Of the eater, its food, and what the eater becomes.
fn names(forest: &Forest, meal: Meal) -> [&str; 3] {
    let Cast { eater, food, becomes } = forest.cast(meal);
    [eater, food, becomes].map(|kind| forest.kinds[kind].name.as_str())
}

impl Notation for Forest {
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
        let is_alone = self.is_the_only_meal_of_its_pair(meal);
        names(self, meal)[..if is_alone { 2 } else { 3 }].join(", ")
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary::new(&spellings(&self.kinds), &SMALL_WORDS, &[])
    }

    fn read_move(&self, named: &[(usize, u32)]) -> Result<Attempt<Meal>, String> {
        let (eater, food, becomes) = match *named {
            [(eater, 1), (food, 1)] => (eater, food, None),
            [(eater, 1), (food, 1), (becomes, 1)] => (eater, food, Some(becomes)),
            _ => {
                let form = "the eater and its food, and perhaps what the eater becomes";
                return Err(format!("write one meal to a line: {form}"));
            }
        };
        let fits = |&meal: &Meal| becomes.is_none_or(|becomes| self.cast(meal).becomes == becomes);
        let mut meals = self.meals_of(eater, food).filter(fits);
        let name = |kind: usize| &self.kinds[kind].name;
        let (eater, food) = (name(eater), name(food));
        match (meals.next(), meals.next()) {
            (Some(meal), None) => Ok(Ok(meal)),
            (None, _) => {
                let result =
                    becomes.map(|it| format!(" and becomes {}", name(it))).unwrap_or_default();
                Ok(Err(format!("There is no meal in which {eater} eats {food}{result}.")))
            }
            _ => Err(format!("{eater} eats {food} in several meals: add what the eater becomes")),
        }
    }

    fn fields_of_a_move(&self) -> &[&str] {
        &FIELDS_OF_A_MEAL
    }
}

impl Answerable for Forest {
    const USUAL_SEARCH: Option<SearchName> = None;

    fn frontier(&self, budget: Option<u64>, trace: bool) -> Result<Found<Self>, Failure> {
        let began = Instant::now();
        let Explored { outcome, endings, expanded, reached, levels, has_budget_left } =
            self.explore(budget);
        let stats = Stats::Frontier { expanded, reached, seconds: began.elapsed().as_secs_f64() };
        if trace {
            // A trace that cannot be written must not cost the answer.
            trace_levels(levels).ok();
        }
        Ok(Found {
            search: "frontier".into(),
            outcome,
            endings,
            is_best: true,
            stats,
            has_budget_left,
        })
    }

    /// A search finds one ending. If it is a best one, the frontier is run to find those that tie.
    fn add_endings(&self, found: &mut Found<Self>) {
        let Some(meals) = found.outcome.moves().filter(|_| found.endings.is_empty()) else {
            return;
        };
        let first = replay(self, self.start(), meals);
        found.endings.push(first);
        if found.is_best {
            found
                .endings
                .extend(self.explore(None).endings.into_iter().filter(|&tie| tie != first));
        }
    }

    fn ties(&self, found: &Found<Self>) -> Ties {
        self.ties_among(&found.endings)
    }

    fn json(&self, found: &Found<Self>) -> impl Serialize {
        let meals = found.outcome.moves().unwrap_or_default();
        Answer {
            start: Named(self, self.start()),
            endings: Streamed(found.endings.iter().map(|&ending| Named(self, ending))),
            strategy: Streamed(meals.iter().map(|&meal| Named(self, meal))),
        }
    }
}

fn trace_levels(levels: impl Iterator<Item = u64>) -> io::Result<()> {
    let (mut out, mut reached) = (BufWriter::new(io::stderr().lock()), 0);
    for (meals, size) in levels.enumerate() {
        reached += size;
        writeln!(out, "meals={meals} frontier={size} reached={reached}")?;
    }
    out.flush()
}

#[derive(Serialize)]
struct Answer<H, E, S> {
    start: H,
    endings: E,
    strategy: S,
}

/// Herds or a meal in JSON. The classic forest's command has spellings of its own for both.
struct Named<'a, T>(&'a Forest, T);

impl Serialize for Named<'_, Herds> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(forest, Herds(counts)) = *self;
        let names =
            forest.kinds.iter().map(|it| if forest.is_classic { &it.plural } else { &it.name });
        serializer.collect_map(names.zip(counts))
    }
}

impl Serialize for Named<'_, Meal> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = names(self.0, self.1);
        if self.0.is_classic {
            return serializer.collect_str(&format_args!("{}-devours-{}", names[0], names[1]));
        }
        serializer.collect_map(FIELDS_OF_A_MEAL.into_iter().zip(names))
    }
}
