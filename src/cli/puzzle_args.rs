//! The arguments that set up each puzzle, for its own command and for a race.

use std::num::IntErrorKind;
use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, warn};
use super::river_file;
use crate::puzzle::MOST_SEATS;
use crate::puzzle::ferry::Ferry;
use crate::puzzle::forest::Forest;
use crate::puzzle::river::{Animals, River};
use crate::search::Puzzle;
use crate::tale::language::ferry::{CABBAGE, GOAT, WOLF};
use crate::tale::language::number;

fn count<const LEAST: u32, const MOST: u32>(text: &str) -> Result<u32, String> {
    let too_many = || format!("it is past the limit of {}", number(MOST.into()));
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

fn pair(text: &str) -> Result<(String, String), &'static str> {
    match text.split(':').collect::<Vec<_>>()[..] {
        [eater, food] => Ok((eater.into(), food.into())),
        _ => Err("give one eater and its food with a colon between, such as wolf:goat"),
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct ForestArgs {
    /// Goats, from 0 to 1000000. Give all three counts, or none for 17 55 6
    #[arg(value_parser = count::<0, { Forest::MOST }>, requires_all = ["wolves", "lions"])]
    goats: Option<u32>,
    /// Wolves
    #[arg(value_parser = count::<0, { Forest::MOST }>)]
    wolves: Option<u32>,
    /// Lions
    #[arg(value_parser = count::<0, { Forest::MOST }>)]
    lions: Option<u32>,
}

impl ForestArgs {
    pub fn forest(&self) -> Result<Forest, Failure> {
        Forest::new(self.goats.unwrap_or(17), self.wolves.unwrap_or(55), self.lions.unwrap_or(6))
            .map_err(Failure::bad)
    }
}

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

impl FerryArgs {
    pub fn ferry(&self) -> Result<Ferry, Failure> {
        let mut eats: Vec<_> =
            self.eats.iter().map(|(eater, food)| (eater.as_str(), food.as_str())).collect();
        let items: Vec<_> = self.item.iter().map(String::as_str).collect();
        if eats.is_empty() && items.is_empty() {
            eats = vec![(WOLF, GOAT), (GOAT, CABBAGE)];
        }
        let ferry = Ferry::new(&eats, &items, self.seats).map_err(Failure::bad)?;
        for name in ferry.names(ferry.start().near).filter(|name| name.contains(',')) {
            warn(&format!("note: {name:?} is one item. For several, repeat --eats or --item"));
        }
        Ok(ferry)
    }
}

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
    pub start: Option<PathBuf>,
    /// A file like --start, for where everyone must end up
    #[arg(long, value_name = "FILE", requires = "start")]
    pub goal: Option<PathBuf>,
}

impl RiverArgs {
    pub fn river(&self) -> Result<River, Failure> {
        if let (Some(start), Some(goal)) = (&self.start, &self.goal) {
            return river_file::river(start, goal, self.seats).map_err(Failure::bad);
        }
        let everyone =
            Animals { chickens: self.chickens.unwrap_or(3), wolves: self.wolves.unwrap_or(3) };
        River::new(everyone, self.seats).map_err(Failure::bad)
    }
}
