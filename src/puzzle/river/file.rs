//! A course's start and goal files: two lines of `chickens,wolves,boat`, the left bank first.

use std::path::Path;

use super::header;
use crate::command::failure::warn;
use crate::puzzle::river::{Animals, Banks, River, RiverError, Side};
use crate::text_file::{self, quote};

/// One file's contents.
struct Position {
    everyone: Animals,
    banks: Banks,
    /// The lines of the left bank and of the right.
    lines: [usize; 2],
    /// The line of a header whose names mean nothing here.
    unknown_header: Option<usize>,
}

/// An error names the file, the line and the cause.
pub fn river(start_path: &Path, goal_path: &Path, seats: u32) -> Result<River, String> {
    let (start, goal) = (read(start_path)?, read(goal_path)?);
    if start.everyone != goal.everyone {
        let [first, second] = [(start_path, &start), (goal_path, &goal)].map(|(path, position)| {
            let (Animals { chickens, wolves }, [left, right]) = (position.everyone, position.lines);
            format!(
                "{} (line {left} and line {right}) has chickens: {chickens}, wolves: {wolves}",
                path.display()
            )
        });
        return Err(format!(
            "the totals differ: {first}, but {second}. The start and the goal need the same animals"
        ));
    }
    River::between(start.everyone, start.banks, goal.banks, seats)
        .map_err(|error| error.to_string())
}

fn read(path: &Path) -> Result<Position, String> {
    let text = text_file::read(path).map_err(|error| format!("cannot be read: {error}"));
    let position = text.and_then(|text| parse(&text));
    let position = position.map_err(|cause| format!("{}: {cause}", path.display()))?;
    if let Some(number) = position.unknown_header {
        warn(&format!(
            "note: {}: line {number}: the columns are read as chickens,wolves,boat",
            path.display()
        ));
    }
    Ok(position)
}

/// The pieces of a line, however they are separated, quoted or bracketed.
fn fields(line: &str) -> Vec<&str> {
    let is_between = |c: char| {
        c.is_whitespace()
            || ",;|:/\"'`()[]{}\u{2018}\u{2019}\u{201c}\u{201d}\u{ff0c}\u{200b}\u{feff}\u{1a}"
                .contains(c)
    };
    line.split(is_between).filter(|field| !field.is_empty()).collect()
}

fn parse(text: &str) -> Result<Position, String> {
    let text = text.replace("\r\n", "\n");
    let (mut banks, mut titles) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let fields = fields(line);
        let at_line = |cause| format!("line {number}: {cause}");
        match fields.first() {
            None => {}
            Some(first) if banks.is_empty() && first.starts_with(begins_a_title) => {
                titles.push((number, line));
            }
            Some(_) if banks.len() == 2 => {
                return Err(at_line(format!("{} comes after both banks: remove it", quote(line))));
            }
            Some(_) => {
                if let Some(number) = header::other_order(&titles) {
                    return Err(format!(
                        "line {number}: the columns must be in the order chickens,wolves,boat"
                    ));
                }
                banks.push((number, bank(&fields, line).map_err(at_line)?));
            }
        }
    }
    let [(first, (left, boat_left)), (second, (right, boat_right))] = banks[..] else {
        let found = banks.first().map_or("there is no line of numbers".into(), |(number, _)| {
            format!("line {number} is the only line of numbers")
        });
        let title = titles.last().map(|(number, line)| {
            format!(" (line {number}, {}, was taken as a title)", quote(line))
        });
        return Err(format!(
            "{found}{}: give two lines of chickens,wolves,boat, the left bank first",
            title.unwrap_or_default()
        ));
    };
    if boat_left == boat_right {
        let which = if boat_left { "both banks have" } else { "neither bank has" };
        return Err(format!(
            "line {second}: {which} the boat: end one line with 1 and the other with 0"
        ));
    }
    let everyone = Animals {
        chickens: left.chickens.saturating_add(right.chickens),
        wolves: left.wolves.saturating_add(right.wolves),
    };
    let banks = Banks { left, boat: if boat_left { Side::Left } else { Side::Right } };
    River::check(everyone, banks).map_err(|error| match error {
        RiverError::Outnumbered(side, _) => {
            format!("line {}: {error}", if side == Side::Left { first } else { second })
        }
        _ => format!("line {first} and line {second}: {error}"),
    })?;
    let unknown = titles.iter().find(|(_, line)| header::is_unknown_header(line));
    let unknown_header = unknown.map(|&(number, _)| number);
    Ok(Position { everyone, banks, lines: [first, second], unknown_header })
}

fn begins_a_title(letter: char) -> bool {
    letter.is_alphabetic() || letter == '#'
}

fn bank(fields: &[&str], line: &str) -> Result<(Animals, bool), String> {
    let &[chickens, wolves, boat] = fields else {
        return Err(format!(
            "{} is not three numbers: write chickens,wolves,boat, such as 3,3,1",
            quote(line)
        ));
    };
    let animals = Animals { chickens: count(chickens)?, wolves: count(wolves)? };
    match count(boat) {
        Ok(boat @ (0 | 1)) => Ok((animals, boat == 1)),
        _ => Err(format!("the boat must be 0 or 1, not {}", quote(boat))),
    }
}

/// A spreadsheet may add ".0" or ".00". Three zeros could mean thousands, so those are refused.
fn count(field: &str) -> Result<u32, String> {
    let whole =
        [".0", ".00"].into_iter().find_map(|zeros| field.strip_suffix(zeros)).unwrap_or(field);
    whole.parse().map_err(|_| {
        format!(
            "{} is not a count: use a whole number from 0 to {}, in digits only",
            quote(field),
            River::MOST
        )
    })
}
