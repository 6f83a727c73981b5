//! `talebox river`.

use std::path::PathBuf;

use clap::Args;

use super::formula::Formula;
use super::{heuristic, start_file};
use crate::cli::answer::{Heuristic, Request, answer};
use crate::cli::flags::{AnswerArgs, Method, RaceArgs, SearchArg, count};
use crate::cli::puzzle_command::PuzzleArgs;
use crate::cli::race;
use crate::console::failure::Failure;
use crate::library::river;
use crate::puzzle::crossing::state::State;
use crate::puzzle::limits::MOST_SEATS;
use crate::puzzle::river::{Animals, River};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct RiverArgs {
    /// Chickens, from 0 to 10000. Give both counts, or none for 3 3
    #[arg(value_parser = count::<0, { River::MOST }>, requires = "wolves", conflicts_with_all = ["start", "goal"])]
    chickens: Option<u32>,
    /// Wolves
    #[arg(value_parser = count::<0, { River::MOST }>)]
    wolves: Option<u32>,
    /// The boat's seats, from 1 to 20
    #[arg(long, value_name = "N", default_value = "2", value_parser = count::<1, MOST_SEATS>)]
    seats: u32,
    /// A file of two lines, the left bank first, each "chickens,wolves,boat"
    #[arg(long, value_name = "FILE", requires = "goal")]
    start: Option<PathBuf>,
    /// A file like --start, for where everyone must end up
    #[arg(long, value_name = "FILE", requires = "start")]
    goal: Option<PathBuf>,
}

#[derive(Args)]
pub struct RiverFlags {
    #[command(flatten)]
    search: SearchArg,
    /// Your own estimate for A*, from chickens, wolves, boat and seats. It is then checked
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true)]
    heuristic: Option<String>,
}

impl PuzzleArgs for RiverArgs {
    const NAME: &'static str = "river";
    const ABOUT: &'static str = "Take chickens and wolves across a river";
    const ABOUT_RACE: &'static str = "Race on the river";

    type Flags = RiverFlags;

    fn inputs(&self) -> Vec<PathBuf> {
        self.start.iter().chain(&self.goal).cloned().collect()
    }

    fn answer(&self, flags: &RiverFlags, args: &AnswerArgs) -> Result<(), Failure> {
        let (river, mut request) =
            (self.puzzle()?, Request::with(Method::Search(flags.search.search)));
        let crossing = river::crossing(river.clone());
        let Some(text) = &flags.heuristic else { return answer(&crossing, &request, args) };
        let refused = |cause| Failure::bad(format!("--heuristic: {cause}"));
        let formula = Formula::parse(text).map_err(refused)?;
        let verdict = heuristic::judge(&river, &formula, args.budget).map_err(refused)?;
        let estimate = |state: State| formula.value(river.variables(state.into()));
        request.heuristic = Some(Heuristic {
            estimate: &estimate,
            is_admissible: verdict.admissible,
            in_words: verdict.to_string(),
            in_json: serde_json::json!(verdict),
        });
        answer(&crossing, &request, args)
    }

    fn race(&self, args: &RaceArgs) -> Result<(), Failure> {
        race::run(&river::crossing(self.puzzle()?), args)
    }
}

impl RiverArgs {
    fn puzzle(&self) -> Result<River, Failure> {
        if let (Some(start), Some(goal)) = (&self.start, &self.goal) {
            return start_file::river(start, goal, self.seats).map_err(Failure::bad);
        }
        let everyone =
            Animals { chickens: self.chickens.unwrap_or(3), wolves: self.wolves.unwrap_or(3) };
        River::new(everyone, self.seats).map_err(Failure::bad)
    }
}
