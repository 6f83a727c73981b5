//! `talebox race`: several searches on one puzzle, as a table, CSV or JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::flags::RaceArgs;
use super::json::{self, Stats};
use super::searching::{self, Found};
use crate::console::failure::Failure;
use crate::console::output;
use crate::game::Playable;
use crate::search::Puzzle;

const COLUMNS: [&str; 10] = [
    "search",
    "outcome",
    "length",
    "shortest",
    "expanded",
    "generated",
    "peak_frontier",
    "seconds",
    "cost",
    "cheapest",
];

/// `shortest` and `cheapest` are unknown if no search that promises such a path has found one.
#[derive(Serialize)]
struct Placing {
    search: String,
    outcome: &'static str,
    length: Option<usize>,
    shortest: Option<bool>,
    cost: Option<usize>,
    cheapest: Option<bool>,
    stats: Stats,
}

#[derive(Serialize)]
struct Race {
    results: Vec<Placing>,
    /// The table has its last two columns only where moves differ in cost.
    #[serde(skip)]
    columns: usize,
}

pub fn run<P: Playable>(puzzle: &P, args: &RaceArgs) -> Result<(), Failure> {
    let run = |&name| searching::run(puzzle, name, args.budget, None, None);
    let runs: Vec<_> = args.searches.iter().map(run).collect();
    let length = |found: &Found<P>| found.solution.moves().map(<[_]>::len);
    let cost = |found: &Found<P>| found.solution.moves().map(|moves| puzzle.cost_of(moves));
    let has_costs = puzzle.has_costs();
    let least = runs.iter().filter(|found| found.is_best).find_map(cost);
    let fewest = args.searches.iter().zip(&runs).find_map(|(name, found)| {
        // Where costs differ, the searches that go by cost promise no shortest path.
        length(found).filter(|_| name.algorithm().finds_shortest() && found.is_best != has_costs)
    });
    let results = runs.iter().map(|found| Placing {
        search: found.search.clone(),
        outcome: json::outcome(found.solution.status),
        length: length(found),
        shortest: length(found).zip(fewest).map(|(length, fewest)| length == fewest),
        cost: cost(found),
        cheapest: cost(found).zip(least).map(|(cost, least)| cost == least),
        stats: found.stats,
    });
    let columns = COLUMNS.len() - if has_costs { 0 } else { 2 };
    let race = Race { results: results.collect(), columns };
    output::print(args.output.as_deref(), |out| match (args.json, args.csv) {
        (true, _) => json::write(out, &race),
        // Every cell is a number or a word of ours, so none needs quoting.
        (_, true) => race
            .rows(["", "false", "true"])
            .iter()
            .try_for_each(|row| writeln!(out, "{}", row.join(","))),
        _ => {
            let mut rows = race.rows(["-", "no", "yes"]);
            rows[0] = rows[0].iter().map(|column| column.replace('_', " ")).collect();
            table(out, &rows)
        }
    })
}

impl Race {
    fn rows(&self, [unknown, no, yes]: [&str; 3]) -> Vec<Vec<String>> {
        let number = |n: Option<usize>| n.map_or(unknown.into(), |n| n.to_string());
        let flag = |flag: Option<bool>| flag.map_or(unknown, |it| if it { yes } else { no }).into();
        let mut rows = vec![COLUMNS.map(String::from)];
        for placing in &self.results {
            if let Stats::Search { expanded, generated, peak_frontier, seconds, .. } = placing.stats
            {
                rows.push([
                    placing.search.clone(),
                    placing.outcome.into(),
                    number(placing.length),
                    flag(placing.shortest),
                    expanded.to_string(),
                    generated.to_string(),
                    peak_frontier.to_string(),
                    format!("{seconds:.6}"),
                    number(placing.cost),
                    flag(placing.cheapest),
                ]);
            }
        }
        rows.iter().map(|row| row[..self.columns].into()).collect()
    }
}

fn table(out: &mut dyn Write, rows: &[Vec<String>]) -> io::Result<()> {
    for row in rows {
        let cells = row.iter().enumerate().map(|(i, cell)| {
            let width = rows.iter().map(|row| row[i].len()).max().unwrap_or(0);
            if i < 2 { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}
