//! The command line.

mod args;
mod box_commands;
mod headless;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};

use crate::command::failure::Failure;
use crate::command::{PuzzleCommand, invent, puzzle_commands};
use args::BoxCommand;

/// Runs `talebox` with this process's arguments.
#[must_use]
pub fn main() -> ExitCode {
    let puzzles = puzzle_commands();
    let matches = args::talebox(&puzzles).get_matches();
    dispatch(&matches, &puzzles).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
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
        BoxCommand::Run(config) => box_commands::run(&config),
        BoxCommand::Sim(sim) => box_commands::sim(&sim),
        BoxCommand::Doctor(config) => box_commands::doctor(&config),
        BoxCommand::Words(args) => box_commands::words(&args),
        BoxCommand::Invent(args) => invent(&args),
        BoxCommand::CutOut => box_commands::cut_out(),
    }
}
