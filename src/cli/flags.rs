//! The flags that every puzzle's commands share.

use std::num::IntErrorKind;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use crate::console::failure::Failure;
use crate::search::Algorithm;
use crate::sound::VoiceChoice;
use crate::view::{TaleOptions, Verdict};
use crate::words::built_in::ENGLISH;
use crate::words::{self, Words, grouped};

/// Parses a count, with an error that says what is wrong with it.
pub fn count<const LEAST: u32, const MOST: u32>(text: &str) -> Result<u32, String> {
    let too_many = || format!("it is past the limit of {}", grouped(MOST.into(), ','));
    let text = text.trim();
    match text.parse::<u32>() {
        Ok(n) if n < LEAST => Err(format!("it must be at least {LEAST}")),
        Ok(n) if n > MOST => Err(too_many()),
        Ok(n) => Ok(n),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(too_many()),
        Err(_) if text.starts_with('-') => Err("a count cannot be negative".into()),
        Err(_) => Err("it is not a whole number: use digits only".into()),
    }
}

pub fn voice(name: &str) -> Result<VoiceChoice, String> {
    name.parse().map_err(|expected| format!("it must be {expected}"))
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct AnswerArgs {
    /// Print JSON in place of the tale
    #[arg(long)]
    pub json: bool,
    /// Print each state and move in place of the tale, and then the search's figures
    #[arg(long, conflicts_with = "json")]
    pub steps: bool,
    /// Judge your own solution, written with one move on each line
    #[arg(long, value_name = "FILE")]
    pub check: Option<PathBuf>,
    /// Draw the reachable states, as FILE.svg or FILE.dot
    #[arg(long, value_name = "FILE")]
    pub graph: Option<PathBuf>,
    /// Save the tale, read aloud, as a WAV file
    #[arg(long, value_name = "FILE")]
    pub audio: Option<PathBuf>,
    /// The voice for --audio: auto, pico, espeak-ng, rhvoice, or a Piper voice's .onnx file
    #[arg(long, value_name = "NAME", default_value = "auto", requires = "audio", value_parser = voice)]
    pub voice: VoiceChoice,
    /// Tell every meal or crossing, and fold no repeats
    #[arg(long, visible_alias = "every-crossing")]
    pub every_meal: bool,
    /// Save a copy of what is printed
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The most moves to try, or rows of a file's frontier [default: as many as fit in some 10 s and 256 MB]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub budget: Option<u64>,
    /// Print each expansion, or each level of the frontier, to standard error
    #[arg(long)]
    pub trace: bool,
    /// Which of the many tellings to print. The same number gives the same tale
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true)]
    pub telling: u64,
    #[command(flatten)]
    language: LanguageArg,
    /// A Fluent file whose messages replace the built-in ones. `talebox words` prints those
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
}

impl AnswerArgs {
    pub fn tale_options(&self, is_best: bool) -> TaleOptions {
        let verdict = if is_best { Verdict::Best } else { Verdict::Unproven };
        TaleOptions {
            verdict,
            every_move: self.every_meal,
            telling: self.telling,
            ..TaleOptions::default()
        }
    }

    pub fn words(&self) -> Result<Words, Failure> {
        words::load(&self.language.language, self.words.as_deref()).map_err(Failure::bad)
    }
}

#[derive(Args)]
pub struct LanguageArg {
    /// en, de, es, fr or pl, or the code of a language that a words file supplies
    #[arg(long, value_name = "CODE", default_value = ENGLISH, value_parser = words::language_code)]
    pub language: String,
}

#[derive(Args)]
#[command(next_display_order = 100)]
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
    /// The runners, with commas between them
    #[arg(
        long,
        global = true,
        value_name = "NAMES",
        value_enum,
        ignore_case = true,
        value_delimiter = ','
    )]
    #[arg(default_value = "bfs,dfs,iddfs,astar")]
    pub searches: Vec<SearchName>,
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
    Ucs,
    Greedy,
}

impl SearchName {
    pub fn algorithm(self) -> Algorithm {
        match self {
            Self::Bfs => Algorithm::Bfs,
            Self::Dfs => Algorithm::Dfs,
            Self::Iddfs => Algorithm::Iddfs,
            Self::Astar => Algorithm::AStar,
            Self::Ucs => Algorithm::Ucs,
            Self::Greedy => Algorithm::Greedy,
        }
    }

    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

/// How an answer is found.
#[derive(Clone, Copy)]
pub enum Method {
    Search(SearchName),
    Frontier,
    Bounded,
    /// The solver that a forest chooses for itself. It has no name.
    ToSuitTheSize,
}

impl ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Self] {
        use SearchName::{Astar, Bfs, Dfs, Greedy, Iddfs, Ucs};
        &[
            Self::Frontier,
            Self::Bounded,
            Self::Search(Bfs),
            Self::Search(Dfs),
            Self::Search(Iddfs),
            Self::Search(Astar),
            Self::Search(Ucs),
            Self::Search(Greedy),
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Search(search) => search.to_possible_value(),
            Self::Frontier => Some("frontier".into()),
            Self::Bounded => Some("bounded".into()),
            Self::ToSuitTheSize => None,
        }
    }
}
