//! A course's start and goal files: two lines of `chickens,wolves,boat`, the left bank first.

use std::path::Path;

use super::columns::COLUMNS;
use crate::cli::table::{self, Line, Row, Table, Vocabulary};
use crate::console::failure::warn;
use crate::puzzle::Side;
use crate::puzzle::river::{Animals, Banks, River, RiverError};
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

fn parse(text: &str) -> Result<Position, String> {
    let rows = Table::new(text, false)?.rows().collect::<Result<Vec<_>, _>>()?;
    let is_a_title = |row: &&Row| {
        row.text.chars().find(|letter| letter.is_alphanumeric()).is_none_or(char::is_alphabetic)
    };
    let (titles, rows) = rows.split_at(rows.iter().take_while(is_a_title).count());
    let above: Vec<_> =
        table::lines(text).take(rows.first().map_or(0, |row| row.number - 1)).collect();
    if let Some(number) = COLUMNS.other_order(&above) {
        return Err(format!(
            "line {number}: the columns must be in the order chickens,wolves,boat"
        ));
    }
    let mut banks = Vec::new();
    for row in rows {
        let at_line = |cause| format!("line {}: {cause}", row.number);
        match Vocabulary::default().read(&row.text) {
            Ok(line) if line.tokens.is_empty() => {}
            _ if banks.len() == 2 => {
                return Err(at_line(format!(
                    "{} comes after both banks: remove it",
                    quote(&row.text)
                )));
            }
            line => {
                banks.push((row.number, line.and_then(|line| bank(&line, row)).map_err(at_line)?));
            }
        }
    }
    let [(first, (left, boat_left)), (second, (right, boat_right))] = banks[..] else {
        let found = banks.first().map_or("there is no line of numbers".into(), |(number, _)| {
            format!("line {number} is the only line of numbers")
        });
        let title = titles.last().map(|row| {
            format!(" (line {}, {}, was taken as a title)", row.number, quote(&row.text))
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
    let is_unknown =
        |row: &&Row| row.cells == 3 && COLUMNS.named_in(&row.text).iter().all(|&it| it == 2);
    let unknown_header = titles.iter().find(is_unknown).map(|row| row.number);
    Ok(Position { everyone, banks, lines: [first, second], unknown_header })
}

fn bank(line: &Line, row: &Row) -> Result<(Animals, bool), String> {
    match line.numbers().as_deref() {
        Some(&[chickens, wolves, boat @ (0 | 1)]) => Ok((Animals { chickens, wolves }, boat == 1)),
        Some(&[_, _, boat]) => Err(format!("the boat must be 0 or 1, not {boat}")),
        _ => Err(format!(
            "{} is not three numbers: write chickens,wolves,boat, such as 3,3,1",
            quote(&row.text)
        )),
    }
}
