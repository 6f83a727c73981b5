//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::puzzle_args::{FerryArgs, ForestArgs, RiverArgs};
use crate::search::Algorithm;
use crate::sim::Script;

/// Solves animal puzzles and tells the answers as fairy tales
#[derive(Parser)]
#[command(
    name = "talebox",
    version,
    after_help = "Exit codes: 0 answered (impossible included), 1 failed or budget reached, 2 bad input."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the box, on the Pi's buttons and panel
    Run(ConfigArg),
    /// Run the same box in this terminal, or headless from a script
    Sim(SimArgs),
    /// Check the Pi, the wiring and the config
    Doctor(ConfigArg),
    /// Find the meals that leave the most animals in the magic forest
    Forest {
        #[command(flatten)]
        puzzle: ForestArgs,
        /// How to find the answer
        #[arg(long, value_enum, ignore_case = true, default_value = "frontier")]
        search: ForestSearch,
        /// Add the proof that no strategy leaves more
        #[arg(long)]
        why: bool,
        #[command(flatten)]
        answer: AnswerArgs,
    },
    /// Ferry a wolf, a goat and a cabbage, or anything else, across a river
    Ferry {
        #[command(flatten)]
        puzzle: FerryArgs,
        #[command(flatten)]
        search: SearchArg,
        #[command(flatten)]
        answer: AnswerArgs,
    },
    /// Take chickens and wolves across a river
    River {
        #[command(flatten)]
        puzzle: RiverArgs,
        #[command(flatten)]
        search: SearchArg,
        #[command(flatten)]
        answer: AnswerArgs,
    },
    /// Run BFS, DFS, IDDFS and A* on one puzzle, and compare them
    #[command(disable_help_subcommand = true)]
    Race {
        #[command(subcommand)]
        puzzle: RacePuzzle,
        #[command(flatten)]
        options: RaceArgs,
    },
}

#[derive(Subcommand)]
pub enum RacePuzzle {
    /// Race on the magic forest
    Forest(ForestArgs),
    /// Race on the ferry
    Ferry(FerryArgs),
    /// Race on the river
    River(RiverArgs),
}

#[derive(Args)]
pub struct ConfigArg {
    /// The config file [default: /etc/talebox.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

#[derive(Args)]
pub struct SimArgs {
    #[command(flatten)]
    pub config: ConfigArg,
    /// Run headless: a comma-separated list of up, down, select, back, hold:BUTTON:MS and wait:MS
    #[arg(long, value_name = "SCRIPT")]
    pub press: Option<Script>,
    /// Save the last frame
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Save the whole run
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Print the last screen as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct AnswerArgs {
    /// Print JSON in place of the tale
    #[arg(long)]
    pub json: bool,
    /// Tell every meal or crossing, and fold no repeats
    #[arg(long, visible_alias = "every-crossing")]
    pub every_meal: bool,
    /// Save a copy of what is printed
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The most moves to try [default: as many as fit in some 10 s and 256 MB]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub budget: Option<u64>,
    /// Print each expansion, or each level of the frontier, to standard error
    #[arg(long)]
    pub trace: bool,
}

#[derive(Args)]
pub struct RaceArgs {
    /// Print JSON in place of the table
    #[arg(long, global = true)]
    pub json: bool,
    /// Print CSV in place of the table
    #[arg(long, global = true, conflicts_with = "json")]
    pub csv: bool,
    /// Save a copy of what is printed
    #[arg(long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The most moves that each search may try
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub budget: Option<u64>,
}

#[derive(Args)]
pub struct SearchArg {
    /// How to find the answer
    #[arg(long, value_enum, ignore_case = true, default_value = "astar")]
    pub search: SearchName,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SearchName {
    Bfs,
    Dfs,
    Iddfs,
    #[value(alias = "A*")]
    Astar,
}

impl SearchName {
    pub fn algorithm(self) -> Algorithm {
        match self {
            Self::Bfs => Algorithm::Bfs,
            Self::Dfs => Algorithm::Dfs,
            Self::Iddfs => Algorithm::Iddfs,
            Self::Astar => Algorithm::AStar,
        }
    }

    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

/// `None` is the frontier solver.
#[derive(Clone, Copy)]
pub struct ForestSearch(pub Option<SearchName>);

impl ValueEnum for ForestSearch {
    fn value_variants<'a>() -> &'a [Self] {
        use SearchName::{Astar, Bfs, Dfs, Iddfs};
        &[Self(None), Self(Some(Bfs)), Self(Some(Dfs)), Self(Some(Iddfs)), Self(Some(Astar))]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        self.0.map_or(Some("frontier".into()), |search| search.to_possible_value())
    }
}
