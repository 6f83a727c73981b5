//! The command line.

pub(crate) mod args;
mod box_commands;
mod puzzle_args;
mod solve;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use clap::Parser;

use crate::command::{failure, json, output, prose, race, searching};
use crate::puzzle::river::file as river_file;
use args::{Cli, Command, RacePuzzle};
use failure::Failure;

/// Runs `talebox` with this process's arguments.
#[must_use]
pub fn main() -> ExitCode {
    dispatch(Cli::parse().command).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(command: Command) -> Result<(), Failure> {
    match command {
        Command::Run(config) => box_commands::run(&config),
        Command::Sim(sim) => box_commands::sim(&sim),
        Command::Doctor(config) => box_commands::doctor(&config),
        Command::Forest { puzzle, search, why, answer } => {
            solve::forest(puzzle.forest()?, search, why, &answer)
        }
        Command::Ferry { puzzle, search, answer } => {
            solve::crossing(&puzzle.ferry()?, search.search, &answer)
        }
        Command::River { puzzle, search, answer } => {
            output::spare_inputs(answer.output.as_deref(), [&puzzle.start, &puzzle.goal])?;
            solve::crossing(&puzzle.river()?, search.search, &answer)
        }
        Command::Race { puzzle, options } => match puzzle {
            RacePuzzle::Forest(puzzle) => race::run(&puzzle.forest()?, &options),
            RacePuzzle::Ferry(puzzle) => race::run(&puzzle.ferry()?, &options),
            RacePuzzle::River(puzzle) => {
                output::spare_inputs(options.output.as_deref(), [&puzzle.start, &puzzle.goal])?;
                race::run(&puzzle.river()?, &options)
            }
        },
    }
}
