//! `talebox ferry`.

use clap::Args;

use crate::cli::answer::{Request, answer};
use crate::cli::flags::{AnswerArgs, Method, RaceArgs, SearchArg, count};
use crate::cli::puzzle_command::PuzzleArgs;
use crate::cli::race;
use crate::console::failure::{Failure, warn};
use crate::library::ferry::{self, RIDDLE};
use crate::puzzle::limits::MOST_SEATS;
use crate::story::crossing::CrossingStory;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct FerryArgs {
    /// An item and what it eats. Repeat for more pairs [default: wolf:goat and goat:cabbage]
    #[arg(long, value_name = "EATER:FOOD", value_parser = pair)]
    eats: Vec<(String, String)>,
    /// An item that is in no pair. There may be 12 items in all
    #[arg(long, value_name = "NAME")]
    item: Vec<String>,
    /// The boat's seats besides the farmer's, from 1 to 20
    #[arg(long, value_name = "N", default_value = "1", value_parser = count::<1, MOST_SEATS>)]
    seats: u32,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    match text.split(':').collect::<Vec<_>>()[..] {
        [eater, food] => Ok((eater.into(), food.into())),
        _ => Err("give one eater and its food with a colon between, such as wolf:goat"),
    }
}

impl PuzzleArgs for FerryArgs {
    const NAME: &'static str = "ferry";
    const ABOUT: &'static str =
        "Ferry a wolf, a goat and a cabbage, or anything else, across a river";
    const ABOUT_RACE: &'static str = "Race on the ferry";

    type Flags = SearchArg;

    fn answer(&self, flags: &SearchArg, args: &AnswerArgs) -> Result<(), Failure> {
        answer(&self.puzzle()?, &Request::with(Method::Search(flags.search)), args)
    }

    fn race(&self, args: &RaceArgs) -> Result<(), Failure> {
        race::run(&self.puzzle()?, args)
    }
}

impl FerryArgs {
    fn puzzle(&self) -> Result<CrossingStory, Failure> {
        let mut eats: Vec<_> =
            self.eats.iter().map(|(eater, food)| (eater.as_str(), food.as_str())).collect();
        let items: Vec<_> = self.item.iter().map(String::as_str).collect();
        if eats.is_empty() && items.is_empty() {
            eats = RIDDLE.to_vec();
        }
        let ferry = ferry::ferry(&eats, &items, self.seats).map_err(Failure::bad)?;
        for name in ferry.kinds.iter().map(|kind| &kind.name).filter(|name| name.contains(',')) {
            warn(&format!("note: {name:?} is one item. For several, repeat --eats or --item"));
        }
        Ok(ferry)
    }
}
