pub mod answers;
pub mod meetings;
mod mistakes;
mod names;
mod settings;

use super::PuzzleFile;

fn parse(text: &str) -> Result<PuzzleFile, String> {
    super::parse::parse(text, "test", None).map_err(|blame| blame.to_string())
}
