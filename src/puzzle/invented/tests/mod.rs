mod answers;
mod mistakes;

use super::{Invented, file};

fn parse(text: &str) -> Result<Invented, String> {
    file::parse(text, "test", None)
}
