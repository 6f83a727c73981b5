//! A puzzle's two commands: `talebox NAME` and `talebox race NAME`.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::audio;
use super::flags::{AnswerArgs, RaceArgs};
use crate::console::failure::Failure;
use crate::console::output;
use crate::words;

/// The arguments that set up one puzzle.
pub trait PuzzleArgs: Args {
    const NAME: &'static str;
    /// The first lines of help for the two commands.
    const ABOUT: &'static str;
    const ABOUT_RACE: &'static str;

    /// The flags that the puzzle's own command has, and its race has not.
    type Flags: Args;

    /// The files that it reads, which no output may replace.
    fn inputs(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Solves the puzzle, and prints its tale or its JSON.
    fn answer(&self, flags: &Self::Flags, args: &AnswerArgs) -> Result<(), Failure>;

    fn race(&self, args: &RaceArgs) -> Result<(), Failure>;
}

/// Any [`PuzzleArgs`], as a value that can stand in a list.
pub struct PuzzleCommand {
    pub solve: Command,
    pub race: Command,
    pub run: fn(&ArgMatches) -> Result<(), Failure>,
    pub run_race: fn(&ArgMatches) -> Result<(), Failure>,
}

impl PuzzleCommand {
    pub fn of<A: PuzzleArgs>() -> Self {
        let race = A::augment_args(Command::new(A::NAME));
        let solve = AnswerArgs::augment_args(A::Flags::augment_args(race.clone()));
        Self {
            solve: solve.about(A::ABOUT),
            race: race.about(A::ABOUT_RACE),
            run: |matches| {
                let args: AnswerArgs = parsed(matches)?;
                let own: A = parsed(matches)?;
                let mut inputs = own.inputs();
                inputs.extend(args.words.as_deref().and_then(|it| words::file_meant(it).ok()));
                inputs.extend(args.check.clone());
                inputs.extend(args.voice.files());
                let outputs = [
                    ("--graph", &args.graph),
                    ("--output", &args.output),
                    ("--audio", &args.audio),
                ];
                output::check(&outputs, &inputs)?;
                // Bad words and a missing voice are refused before a long search, and not after it.
                let words = args.words()?;
                if args.audio.is_some() {
                    audio::check_voice(&args.voice, &words)?;
                }
                own.answer(&parsed(matches)?, &args)
            },
            run_race: |matches| {
                let args: RaceArgs = parsed(matches)?;
                let own: A = parsed(matches)?;
                output::check(&[("--output", &args.output)], &own.inputs())?;
                own.race(&args)
            },
        }
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T, Failure> {
    T::from_arg_matches(matches).map_err(Failure::bad)
}
