//! A path as a user typed it, or kept it in a spreadsheet.

use super::forms::{choose, readings};
use super::headings::{self, Heading};
use super::walk::Walk;
use crate::cli::notation::Notation;
use crate::cli::table::{Table, lines};

/// Titles and a header are looked for among so many rows, and a header in so many comments.
const MOST_HEADINGS: usize = 10;
const MOST_COMMENTS: usize = 100;

/// The path, and its form in words. An error begins with its line.
pub fn read<P: Notation>(puzzle: &P, text: &str) -> Result<(Walk<P>, String), String> {
    let vocabulary = puzzle.vocabulary();
    let table = Table::new(text, vocabulary.has_comment_signs())?;
    let first_rows = table.rows().take(MOST_HEADINGS).collect::<Result<Vec<_>, _>>()?;
    let (headings, has_numbers) = headings::find(&first_rows, &vocabulary, puzzle.columns());
    if let Some(columns) = puzzle.columns().filter(|_| has_numbers) {
        let above = first_rows.get(headings.len()).map_or(0, |row| row.number - 1);
        let above: Vec<_> = lines(text).take(above.min(MOST_COMMENTS)).collect();
        if let Some(number) = columns.other_order(&above) {
            let [first, second, _] = columns.names;
            return Err(format!("line {number}: put the {first} first, and then the {second}"));
        }
    }

    let (mut readings, mut last) = (readings(puzzle), 0);
    for row in table.rows().skip(headings.len()) {
        let row = row?;
        last = row.number;
        let line = vocabulary.read(&row.text).map_err(|cause| format!("line {last}: {cause}"))?;
        for reading in &mut readings {
            reading.read(puzzle, last, &line);
        }
    }
    let reading = choose(puzzle, readings, last)?;

    let mut form = vec![reading.form(puzzle)];
    for (row, heading) in first_rows.iter().zip(headings) {
        let what = match heading {
            Heading::Title => "a title",
            Heading::Header => "a header",
            Heading::UnknownHeader if reading.walk.illegal.is_none() => "a header of unknown names",
            // The path may be illegal only because its columns were taken in the wrong order.
            Heading::UnknownHeader => {
                return Err(format!(
                    "line {}: this header is not understood, and without it the path is not legal. Remove it, and write {}",
                    row.number, form[0]
                ));
            }
        };
        form.push(format!("line {} is {what}", row.number));
    }
    Ok((reading.walk, form.join("; ")))
}
