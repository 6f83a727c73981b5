mod answers;
mod mistakes;
mod names;

use super::{Invented, file};

fn parse(text: &str) -> Result<Invented, String> {
    file::parse(text, "test", None)
}
