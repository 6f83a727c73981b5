//! The commands and their flags. Each puzzle brings its own.

use std::path::PathBuf;

use clap::{Args, Command, Subcommand};

use super::flags::{LanguageArg, RaceArgs};
use super::invent::InventArgs;
use super::puzzle_command::PuzzleCommand;
use super::story::StoryArgs;
use crate::hosts::sim::Script;
use crate::setup::SetupArgs;

pub const RACE: &str = "race";

pub fn talebox(puzzles: &[PuzzleCommand]) -> Command {
    let race = RaceArgs::augment_args(Command::new(RACE))
        .about("Run BFS, DFS, IDDFS and A*, or others, on one puzzle, and compare them")
        .subcommands(puzzles.iter().map(|puzzle| puzzle.race.clone()))
        .disable_help_subcommand(true)
        .subcommand_required(true)
        .arg_required_else_help(true);
    BoxCommand::augment_subcommands(Command::new("talebox"))
        .about("Solves animal puzzles and tells the answers as fairy tales")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help("Exit codes: 0 answered (impossible included), 1 failed or budget reached, 2 bad input.")
        .subcommands(puzzles.iter().map(|puzzle| puzzle.solve.clone()))
        .subcommand(race)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

#[derive(Subcommand)]
pub enum BoxCommand {
    /// Prepare a Pi's card on this laptop, so that its first boot installs the box
    Setup(SetupArgs),
    /// Run the box, on the Pi's buttons and panel
    Run(ConfigArg),
    /// Run the same box in this terminal, or headless from a script
    Sim(SimArgs),
    /// Check the Pi, the wiring and the config
    Doctor(DoctorArgs),
    /// Print every message of a language as one Fluent file, to change or to translate
    Words(WordsArgs),
    /// Print a new puzzle file, at any level of the box's game
    Invent(InventArgs),
    /// Print or record the tales that the box tells under Listen or Bedtime
    Story(StoryArgs),
    /// Turn a photo on standard input into a small PNG of its drawing. The box does this for itself
    #[command(hide = true)]
    CutOut,
    /// Give a config.txt the lines that the config's board needs. The installers do this
    #[command(hide = true)]
    SetOverlays {
        config_txt: PathBuf,
        #[command(flatten)]
        config: ConfigArg,
    },
    /// Print the languages that the box needs voices for. The card's installer asks this
    #[command(hide = true)]
    SpokenLanguages(ConfigArg),
}

#[derive(Args)]
pub struct WordsArgs {
    #[command(flatten)]
    pub language: LanguageArg,
    /// Print only the messages that the language in this file lacks
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
}

#[derive(Args)]
pub struct ConfigArg {
    /// The config file [default: the one on the Pi's card, or else /etc/talebox.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

#[derive(Args)]
pub struct DoctorArgs {
    #[command(flatten)]
    pub config: ConfigArg,
    /// Leave a running box alone: play no sound, and do not test the buttons
    #[arg(long)]
    pub passive: bool,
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
    /// Save the whole run's sound. The config must have `sound = true`
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
    /// Print the last screen, and all that was heard, as JSON
    #[arg(long)]
    pub json: bool,
}
