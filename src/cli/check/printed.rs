//! A path as `--steps` or `--json` printed it, perhaps with changes.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::walk::{Walk, read_move};
use crate::cli::notation::Notation;
use crate::cli::table::{Vocabulary, lines, without_comment};
use crate::text_file::{line_at, quote};

/// How the lines begin that are printed with the steps and hold no move: the figures, and the
/// verdicts of `--check` and `--heuristic`.
#[rustfmt::skip]
const OTHER_LINES: [&str; 20] = [
    "length: ", "cost: ", "outcome: ", "expanded: ", "reached: ", "seconds: ",
    "best: ", "longer: ", "legal: ", "unfinished: ", "illegal: ", "state: ", "move: ", "rule: ",
    "read as: ", "The best whole path ", "No path reaches ",
    "The heuristic ", "It is consistent", "It is not consistent",
];

/// No move takes more JSON than this, and a longer one would take much memory to parse.
const LONGEST_MOVE: usize = 16_000;

fn step<P: Notation>(
    puzzle: &P,
    words: &Vocabulary,
    walk: &mut Walk<P>,
    text: &str,
) -> Result<(), String> {
    let line = words.read(text)?;
    walk.step(puzzle, read_move(puzzle, &line.tokens, &line)?);
    Ok(())
}

/// The states follow from the moves, so only the moves are judged. An error begins with its line.
pub fn read_steps<P: Notation>(puzzle: &P, text: &str) -> Result<Walk<P>, String> {
    let (words, mut walk) = (puzzle.vocabulary(), Walk::new(puzzle));
    let has_comment_signs = words.has_comment_signs();
    for (number, whole) in lines(text) {
        let mut read = || {
            // A comment could not be told from the names that the program printed.
            let is_printed = has_comment_signs && !whole.trim_start().starts_with('#');
            let line =
                if is_printed { whole.trim() } else { without_comment(whole, false)?.trim_end() };
            match numbered(line, "move ") {
                Some(text) => step(puzzle, &words, &mut walk, text),
                None if line.is_empty() || numbered(line, "state ").is_some() => Ok(()),
                None if OTHER_LINES.iter().any(|start| line.starts_with(start)) => Ok(()),
                None => Err(format!(
                    "{} is not a line that --steps prints. A move begins like \"move 1: \"",
                    quote(line)
                )),
            }
        };
        read().map_err(|cause| format!("line {number}: {cause}"))?;
    }
    Ok(walk)
}

/// What follows a beginning such as "move 3: ".
fn numbered<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let (number, rest) = line.strip_prefix(word)?.split_once(": ")?;
    number.parse::<u64>().is_ok().then_some(rest)
}

#[derive(Deserialize)]
struct Answer<'a> {
    #[serde(borrow, alias = "strategy")]
    crossings: &'a RawValue,
}

/// The JSON begins at the byte `start` of the text. An error begins with its line.
pub fn read_json<P: Notation>(puzzle: &P, text: &str, start: usize) -> Result<Walk<P>, String> {
    let line_of = |part: &str| line_at(text, part.as_ptr().addr() - text.as_ptr().addr()).0;
    let not_printed = |line: usize, error: serde_json::Error| {
        format!("line {line}: this is not the JSON that --json prints: {error}")
    };
    let json = &text[start..];
    let answer: Answer<'_> = serde_json::from_str(json)
        .map_err(|error| not_printed(line_of(json) + error.line().saturating_sub(1), error))?;

    let (words, mut walk) = (puzzle.vocabulary(), Walk::new(puzzle));
    let (mut number, mut refusal) = (0, None);
    let each = EachItem(|item: &str| {
        number += 1;
        let read = as_typed(puzzle, item).and_then(|typed| step(puzzle, &words, &mut walk, &typed));
        refusal = read.err().map(|cause| format!("line {}: move {number}: {cause}", line_of(item)));
        refusal.is_none()
    });
    let moves = answer.crossings.get();
    match serde_json::Deserializer::from_str(moves).deserialize_seq(each) {
        Ok(()) => Ok(walk),
        Err(error) => Err(refusal.unwrap_or_else(|| not_printed(line_of(moves), error))),
    }
}

/// A move of the JSON, as a person would write it. Every field of an object must be known.
fn as_typed<P: Notation>(puzzle: &P, json: &str) -> Result<String, String> {
    let no_move = || format!("{} is not a move as --json prints it", quote(json));
    if json.len() > LONGEST_MOVE {
        return Err(no_move());
    }
    let value: Value = serde_json::from_str(json).map_err(|_| no_move())?;
    let parts: Vec<_> = match &value {
        Value::Array(parts) if parts.is_empty() => return Ok("-".into()),
        Value::Array(parts) => parts.clone(),
        Value::Object(fields) => {
            let keys = puzzle.fields_of_a_move();
            let known: Vec<_> = keys.iter().map_while(|&key| fields.get(key)).collect();
            if known.len() != fields.len() || known.is_empty() {
                return Err(no_move());
            }
            let nobody = Value::from("nobody");
            let flattened = known.into_iter().flat_map(|part| match part.as_array() {
                Some(names) if names.is_empty() => std::slice::from_ref(&nobody),
                Some(names) => names,
                None => std::slice::from_ref(part),
            });
            flattened.cloned().collect()
        }
        single => vec![single.clone()],
    };
    let typed = |part: &Value| match part {
        Value::String(name) if name.is_empty() => Ok("-".into()),
        Value::String(name) => Ok(name.clone()),
        Value::Number(count) => Ok(count.to_string()),
        _ => Err(no_move()),
    };
    Ok(parts.iter().map(typed).collect::<Result<Vec<_>, _>>()?.join(", "))
}

/// Calls a function with the text of each item of an array, until it returns false. No item is kept.
struct EachItem<F>(F);

impl<'de, F: FnMut(&'de str) -> bool> Visitor<'de> for EachItem<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            if !self.0(item.get()) {
                return Err(de::Error::custom("a move was refused"));
            }
        }
        Ok(())
    }
}
