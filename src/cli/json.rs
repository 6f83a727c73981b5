//! Answers as JSON. Moves are streamed, since there may be millions.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::puzzle::Status;
use crate::search::Counters;

pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn outcome(status: Status) -> &'static str {
    match status {
        Status::Solved => "solved",
        Status::Impossible => "impossible",
        Status::BudgetReached => "budget-reached",
    }
}

#[derive(Serialize)]
pub struct Idea {
    reason: &'static str,
    /// From 1.
    #[serde(rename = "move")]
    number: usize,
}

/// From the reason, and the number of moves before the idea's.
impl From<(&'static str, usize)> for Idea {
    fn from((reason, place): (&'static str, usize)) -> Self {
        Self { reason, number: place + 1 }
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
    /// Its states are expanded in all its levels but the last.
    Frontier {
        expanded: u64,
        reached: u64,
        seconds: f64,
    },
    Search {
        expanded: u64,
        generated: u64,
        peak_frontier: usize,
        tried: u64,
        seconds: f64,
    },
}

impl Stats {
    pub fn of_search(counters: Counters, seconds: f64) -> Self {
        let Counters { expanded, generated, peak_frontier, tried } = counters;
        Self::Search { expanded, generated, peak_frontier, tried, seconds }
    }
}
