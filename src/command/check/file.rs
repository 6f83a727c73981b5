//! A user's solution, as they typed it or as `--json` or `--steps` printed it.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::command::failure::Failure;
use crate::command::notation::{Attempt, Line, Notation};
use crate::command::steps;
use crate::text_file;

const LARGEST: u64 = 16 << 20;

/// No move needs a longer line, and reading one takes time.
const LONGEST_LINE: usize = 4000;

/// What a spreadsheet puts between the cells of a row.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Deserialize)]
struct Printed {
    #[serde(alias = "strategy")]
    crossings: Vec<Value>,
}

pub fn read<P: Notation>(puzzle: &P, path: &Path) -> Result<Vec<Attempt<P::Move>>, Failure> {
    let read = || {
        let text =
            text_file::read_exactly(path, LARGEST)?.replace("\r\n", "\n").replace('\r', "\n");
        if text.trim_start().starts_with('{') && text.contains("\":") {
            let printed: Printed = serde_json::from_str(&text)
                .map_err(|error| format!("this is not the JSON that --json prints: {error}"))?;
            let moves: Vec<_> = printed.crossings.iter().map(as_typed).collect();
            return puzzle
                .read_path(&(1..).zip(moves.iter().map(String::as_str)).collect::<Vec<_>>());
        }
        if let Some((number, _)) = (1..).zip(text.lines()).find(|(_, line)| has_error_cell(line)) {
            return Err(format!("line {number}: a cell holds a spreadsheet's error: mend it"));
        }
        let lines = moves_in(&text);
        match lines.iter().find(|(_, line)| line.len() > LONGEST_LINE) {
            Some((number, _)) => {
                Err(format!("line {number}: it is too long: write one move to a line"))
            }
            None => puzzle.read_path(&lines),
        }
    };
    read().map_err(|cause| Failure::bad(format!("{}: {cause}", path.display())))
}

/// A move of the JSON, as a person would write it.
fn as_typed(step: &Value) -> String {
    let joined =
        |parts: Vec<&Value>| parts.into_iter().map(as_typed).collect::<Vec<_>>().join(", ");
    match step {
        Value::String(text) => text.clone(),
        Value::Array(names) => joined(names.iter().collect()),
        Value::Object(fields) => joined(
            ["chickens", "wolves", "eater", "food", "becomes"]
                .iter()
                .filter_map(|&key| fields.get(key))
                .collect(),
        ),
        other => other.to_string(),
    }
}

/// A cell such as `#REF!` or `#N/A` would pass for a comment, and its move would be lost.
fn has_error_cell(line: &str) -> bool {
    let mut marked = line.split(SEPARATORS).filter_map(|cell| cell.trim().strip_prefix('#'));
    marked.any(|code| {
        let is_code = !code.contains(|letter: char| letter.is_lowercase() || letter == ' ');
        code == "N/A" || (is_code && code.ends_with(['!', '?']))
    })
}

/// The lines that hold a move, without comments, a spreadsheet's empty rows or the numbers of a list.
fn moves_in(text: &str) -> Vec<Line<'_>> {
    let lines = (1..).zip(text.lines().map(str::trim));
    if text.trim_start().starts_with("state 0: ") {
        return lines.filter_map(|(number, line)| Some((number, steps::move_on(line)?))).collect();
    }
    let lines = lines.map(|(number, line)| (number, line.split(" #").next().unwrap_or(line)));
    let is_blank = |line: &str| {
        line.split(SEPARATORS).all(|cell| cell.trim().is_empty())
            || ["#", "//", "```"].iter().any(|mark| line.starts_with(mark))
    };
    lines
        .filter(|(_, line)| !is_blank(line))
        .map(|(number, line)| (number, unnumbered(line)))
        .collect()
}

/// A line less any "3.", "3)", "Step 3:" or "move 3:" before it.
fn unnumbered(line: &str) -> &str {
    let rest = ["step ", "Step ", "move ", "Move "]
        .iter()
        .find_map(|word| line.strip_prefix(word))
        .unwrap_or(line);
    let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let unmarked = after
        .strip_prefix(['.', ')', ':'])
        .filter(|it| after != rest && it.starts_with(|it: char| !it.is_ascii_digit()));
    unmarked.map_or(line, str::trim)
}
