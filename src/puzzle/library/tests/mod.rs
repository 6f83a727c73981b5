mod answers;
mod mistakes;
mod names;

use super::Invented;

fn parse(text: &str) -> Result<Invented, String> {
    super::parse::parse(text, "test", None)
}
