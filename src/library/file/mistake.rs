//! What is wrong with a puzzle file, as a message that any language can say.

use std::fmt;

use crate::text_file::{nearest, quote};
use crate::toml_file::{self, SyntaxError};
use crate::words::{Message, Words};

pub type Mistake = toml_file::Mistake<Message>;

/// A mistake with the number of its line.
#[derive(Debug)]
pub struct Blame {
    pub line: usize,
    pub cause: Message,
}

/// In English.
impl fmt::Display for Blame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: {}", self.line, Words::english().text(&self.cause))
    }
}

impl From<SyntaxError> for Message {
    fn from(SyntaxError { line, slip, in_english }: SyntaxError) -> Self {
        Self::new("mistake-syntax")
            .with("typed", line)
            .with("slip", slip)
            .with("english", in_english)
    }
}

/// Says that a typed word is none of the known ones, and which was meant if one is near.
pub fn unknown<'a>(
    key: &'static str,
    typed: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Message {
    let guess = nearest(typed, known.clone()).map_or("none".into(), quote);
    let all: Vec<_> = known.map(quote).collect();
    Message::new(key).with("typed", quote(typed)).with("guess", guess).with("all", all.join(", "))
}
