//! `talebox forest`.

use clap::Args;

use crate::cli::answer::{Request, answer};
use crate::cli::flags::{AnswerArgs, Method, RaceArgs, count};
use crate::cli::puzzle_command::PuzzleArgs;
use crate::cli::race;
use crate::console::failure::Failure;
use crate::library::forest;
use crate::puzzle::forest::Forest;
use crate::story::forest::ForestStory;

const MOST: u32 = Forest::MOST;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct ForestArgs {
    /// Goats, from 0 to 1000000. Give all three counts, or none for 17 55 6
    #[arg(value_parser = count::<0, MOST>, requires_all = ["wolves", "lions"])]
    goats: Option<u32>,
    /// Wolves
    #[arg(value_parser = count::<0, MOST>)]
    wolves: Option<u32>,
    /// Lions
    #[arg(value_parser = count::<0, MOST>)]
    lions: Option<u32>,
}

#[derive(Args)]
pub struct ForestFlags {
    /// How to find the answer
    #[arg(long, value_enum, ignore_case = true, default_value = "frontier")]
    search: Method,
    /// Add the proof that no strategy leaves more
    #[arg(long)]
    why: bool,
}

impl PuzzleArgs for ForestArgs {
    const NAME: &'static str = "forest";
    const ABOUT: &'static str = "Find the meals that leave the most animals in the magic forest";
    const ABOUT_RACE: &'static str = "Race on the magic forest";

    type Flags = ForestFlags;

    fn answer(&self, flags: &ForestFlags, args: &AnswerArgs) -> Result<(), Failure> {
        answer(&self.forest(), &Request { why: flags.why, ..Request::with(flags.search) }, args)
    }

    fn race(&self, args: &RaceArgs) -> Result<(), Failure> {
        race::run(&self.forest(), args)
    }
}

impl ForestArgs {
    fn forest(&self) -> ForestStory {
        forest::forest(match (self.goats, self.wolves, self.lions) {
            (Some(goats), Some(wolves), Some(lions)) => [goats, wolves, lions],
            _ => forest::ORIGINAL,
        })
    }
}
