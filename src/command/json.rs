//! Answers as JSON. Moves are streamed, since there may be millions.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::puzzle::ferry::{Ferry, Items};
use crate::puzzle::forest::{Forest, Meal};
use crate::puzzle::river::{Animals, River};
use crate::search::{Counters, Outcome};
use crate::tale::Story;

pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn outcome<M>(outcome: &Outcome<M>) -> &'static str {
    match outcome {
        Outcome::Solved(_) => "solved",
        Outcome::Impossible => "impossible",
        Outcome::BudgetReached => "budget-reached",
    }
}

/// An array that is never held whole.
pub struct Streamed<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Stats {
    Frontier { reached: u64, seconds: f64 },
    Search { expanded: u64, generated: u64, peak_frontier: usize, tried: u64, seconds: f64 },
}

impl Stats {
    pub fn of_search(counters: Counters, seconds: f64) -> Self {
        let Counters { expanded, generated, peak_frontier, tried } = counters;
        Self::Search { expanded, generated, peak_frontier, tried, seconds }
    }
}

#[derive(Serialize)]
pub struct Counts {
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

pub fn meal(meal: Meal) -> &'static str {
    match meal {
        Meal::WolfDevoursGoat => "wolf-devours-goat",
        Meal::LionDevoursWolf => "lion-devours-wolf",
        Meal::LionDevoursGoat => "lion-devours-goat",
    }
}

#[derive(Serialize)]
pub struct ForestAnswer<S> {
    pub outcome: &'static str,
    pub search: String,
    pub guaranteed_best: bool,
    pub start: Counts,
    pub endings: Vec<Counts>,
    pub strategy: S,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub why: Vec<String>,
    pub stats: Stats,
}

#[derive(Serialize)]
pub struct CrossingAnswer<C> {
    pub outcome: &'static str,
    pub search: String,
    pub guaranteed_best: bool,
    pub crossings: C,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub smallest_seats: Option<u32>,
    pub stats: Stats,
}

/// A puzzle whose moves are a boat's loads.
pub trait Crossing: Story {
    fn load(&self, load: Self::Move) -> impl Serialize;

    /// The advice for when it is impossible.
    fn smallest_boat(&self) -> Option<u32> {
        None
    }
}

impl Crossing for River {
    fn load(&self, Animals { chickens, wolves }: Animals) -> impl Serialize {
        serde_json::json!({ "chickens": chickens, "wolves": wolves })
    }
}

impl Crossing for Ferry {
    fn load(&self, load: Items) -> impl Serialize {
        self.names(load).collect::<Vec<_>>()
    }

    fn smallest_boat(&self) -> Option<u32> {
        Some(self.smallest_seats())
    }
}
