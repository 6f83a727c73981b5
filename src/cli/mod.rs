//! The command line. Only `crossing`, `forest` and `file` know any one puzzle.

mod answer;
mod args;
mod audio;
mod box_commands;
mod check;
pub(crate) mod crossing;
mod file;
mod flags;
mod forest;
mod graph;
mod headless;
mod invent;
mod json;
mod notation;
mod prose;
mod puzzle_command;
mod race;
mod searching;
mod steps;
mod story;
mod table;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};

use crate::console::failure::Failure;
use crate::setup;
use args::BoxCommand;
use puzzle_command::PuzzleCommand;

/// Runs `talebox` with this process's arguments.
#[must_use]
pub fn main() -> ExitCode {
    if setup::is_double_clicked() {
        return setup::run_in_its_own_window();
    }
    let puzzles = puzzle_commands();
    let matches = args::talebox(&puzzles).get_matches();
    dispatch(&matches, &puzzles).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// In the order of the help.
fn puzzle_commands() -> Vec<PuzzleCommand> {
    vec![
        PuzzleCommand::of::<forest::ForestArgs>(),
        PuzzleCommand::of::<crossing::FerryArgs>(),
        PuzzleCommand::of::<crossing::RiverArgs>(),
        PuzzleCommand::of::<file::FileArgs>(),
    ]
}

fn dispatch(matches: &ArgMatches, puzzles: &[PuzzleCommand]) -> Result<(), Failure> {
    let race = matches.subcommand_matches(args::RACE);
    for puzzle in puzzles {
        let name = puzzle.solve.get_name();
        if let Some(matches) = matches.subcommand_matches(name) {
            return (puzzle.run)(matches);
        }
        if let Some(matches) = race.and_then(|race| race.subcommand_matches(name)) {
            return (puzzle.run_race)(matches);
        }
    }
    match BoxCommand::from_arg_matches(matches).map_err(Failure::bad)? {
        BoxCommand::Setup(args) => setup::run(args),
        BoxCommand::Run(config) => box_commands::run(&config),
        BoxCommand::Sim(sim) => box_commands::sim(&sim),
        BoxCommand::Doctor(args) => box_commands::doctor(&args.config, args.passive),
        BoxCommand::Words(args) => box_commands::words(&args),
        BoxCommand::Invent(args) => invent::invent(&args),
        BoxCommand::Story(args) => story::story(&args),
        BoxCommand::CutOut => box_commands::cut_out(),
        BoxCommand::SpokenLanguages(config) => box_commands::spoken_languages(&config),
        BoxCommand::SetOverlays { config_txt, config } => {
            setup::set_overlays(&config_txt, &box_commands::load(&config)?)
        }
    }
}
