//! `talebox race`: all four searches on one puzzle, as a table, CSV or JSON.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

use super::failure::Failure;
use super::flags::{RaceArgs, SearchName};
use super::json::{self, Stats};
use super::{output, searching};
use crate::search::{Counters, shortest};
use crate::vocabulary::Tellable;

const COLUMNS: [&str; 8] = [
    "search",
    "outcome",
    "length",
    "shortest",
    "expanded",
    "generated",
    "peak_frontier",
    "seconds",
];

#[derive(Serialize)]
struct Placing {
    search: String,
    outcome: &'static str,
    length: Option<usize>,
    /// Unknown if no search that promises the shortest path has found one.
    shortest: Option<bool>,
    stats: Stats,
    #[serde(skip)]
    work: (Counters, f64),
}

#[derive(Serialize)]
struct Race {
    results: Vec<Placing>,
}

pub fn run<P: Tellable>(puzzle: &P, args: &RaceArgs) -> Result<(), Failure> {
    let run = |&name: &SearchName| (name, searching::run(puzzle, name, args.budget, false));
    let runs: Vec<_> = SearchName::value_variants().iter().map(run).collect();
    let best = shortest(runs.iter().map(|(name, found)| (name.algorithm(), &found.outcome)));
    let results = runs.iter().map(|(name, found)| {
        let length = found.outcome.moves().map(<[_]>::len);
        Placing {
            search: name.name(),
            outcome: json::outcome(&found.outcome),
            length,
            shortest: length.zip(best).map(|(length, best)| length == best),
            stats: Stats::of_search(found.counters, found.seconds),
            work: (found.counters, found.seconds),
        }
    });
    let race = Race { results: results.collect() };
    output::print(args.output.as_deref(), |out| match (args.json, args.csv) {
        (true, _) => json::write(out, &race),
        // Every cell is a number or a word of ours, so none needs quoting.
        (_, true) => race
            .rows(["", "false", "true"])
            .iter()
            .try_for_each(|row| writeln!(out, "{}", row.join(","))),
        _ => {
            let mut rows = race.rows(["-", "no", "yes"]);
            rows[0] = COLUMNS.map(|column| column.replace('_', " "));
            table(out, &rows)
        }
    })
}

impl Race {
    fn rows(&self, [unknown, no, yes]: [&str; 3]) -> Vec<[String; 8]> {
        let row = |placing: &Placing| {
            let (counters, seconds) = placing.work;
            [
                placing.search.clone(),
                placing.outcome.into(),
                placing.length.map_or(unknown.into(), |length| length.to_string()),
                placing
                    .shortest
                    .map_or(unknown, |is_shortest| if is_shortest { yes } else { no })
                    .into(),
                counters.expanded.to_string(),
                counters.generated.to_string(),
                counters.peak_frontier.to_string(),
                format!("{seconds:.6}"),
            ]
        };
        std::iter::once(COLUMNS.map(String::from)).chain(self.results.iter().map(row)).collect()
    }
}

fn table(out: &mut dyn Write, rows: &[[String; 8]]) -> io::Result<()> {
    for row in rows {
        let cells = row.iter().enumerate().map(|(i, cell)| {
            let width = rows.iter().map(|row| row[i].len()).max().unwrap_or(0);
            if i < 2 { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}
