//! `talebox invent`: a level as a puzzle file.

use clap::Args;

use super::flags::LanguageArg;
use crate::console::failure::Failure;
use crate::console::output;
use crate::levels::album::ALBUM;
use crate::levels::{FAMILIES, Inventor, Level, PATH, Seeker};
use crate::words;

#[derive(Args)]
pub struct InventArgs {
    /// The family of puzzles, or `path` for a level of the game
    #[arg(long, value_parser = [FAMILIES[0], FAMILIES[1], PATH], ignore_case = true)]
    kind: String,
    /// How hard it is, from 1 to 20, or its number on the path
    #[arg(long, value_name = "N")]
    level: u32,
    /// Each seed gives a puzzle of its own
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// Cast it from the album's first N animals, as a box does for a player who has no more. The first six may always appear
    #[arg(long, value_name = "N", default_value_t = ALBUM.len())]
    album: usize,
    #[command(flatten)]
    language: LanguageArg,
}

pub fn invent(args: &InventArgs) -> Result<(), Failure> {
    let InventArgs { level: number, seed, album, .. } = *args;
    let level = Level { kind: args.kind.to_lowercase(), number, seed, album };
    let words = words::load(&args.language.language, None).map_err(Failure::bad)?;
    let level = Seeker::new(level).map_err(Failure::bad)?.finish();
    let invented = Inventor::new(&level).map_err(Failure::bad)?.finish();
    output::print(None, |out| write!(out, "{}", invented.text(&words)))
}
