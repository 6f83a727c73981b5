//! A file's text as rows of cells.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};

use super::comments::DELIMITERS;
use super::without_comment;

/// A line may hold a whole path, which for the largest puzzle is a third of this.
const LONGEST_LINE: usize = 1 << 20;

/// A line that has something in a cell.
#[derive(Clone)]
pub struct Row {
    /// Of its line, from 1.
    pub number: usize,
    /// Its cells without their quotes, and with the delimiter between them, which a name may hold.
    pub text: String,
    /// How many of its cells are not empty.
    pub cells: usize,
}

pub struct Table {
    /// The file without its comments. No line is empty, because the `csv` crate would not count it.
    text: String,
    delimiter: char,
}

/// Each line with its number, whichever way the lines end.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

impl Table {
    /// `needs_a_space` is as for [`without_comment`]. An error begins with its line.
    pub fn new(file: &str, needs_a_space: bool) -> Result<Self, String> {
        let mut text = String::with_capacity(2 * file.len() + 1);
        for (number, line) in lines(file) {
            if line.len() > LONGEST_LINE {
                return Err(format!("line {number}: it is longer than the limit of 1 MB"));
            }
            let line = without_comment(line, needs_a_space);
            text += match line.map_err(|cause| format!("line {number}: {cause}"))? {
                "" => " ",
                // This is how CSV writes a row whose only cell is meant to be empty.
                "\"\"" => "-",
                line => line,
            };
            text.push('\n');
        }
        let delimiter = DELIMITERS.into_iter().find(|&it| text.contains(it)).unwrap_or(',');
        if delimiter != ',' && has_decimal_commas(&text) {
            text = text.replace(',', ".");
        }
        Ok(Self { text, delimiter })
    }

    /// An error begins with its line.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row, String>> {
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.delimiter as u8)
            .from_reader(self.text.as_bytes());
        let (mut record, mut number) = (StringRecord::new(), 0);
        std::iter::from_fn(move || {
            loop {
                number += 1;
                match reader.read_record(&mut record) {
                    Ok(false) => return None,
                    Ok(true) if !record.as_slice().contains('\n') => {}
                    _ => return Some(Err(format!("line {number}: a quote is never closed"))),
                }
                let is_content =
                    |letter: char| !letter.is_whitespace() && !DELIMITERS.contains(&letter);
                let cells = record.iter().filter(|cell| cell.contains(is_content)).count();
                if cells > 0 {
                    return Some(Ok(Row { number, text: self.joined(&record).into(), cells }));
                }
            }
        })
    }

    fn joined<'a>(&self, record: &'a StringRecord) -> Cow<'a, str> {
        if record.len() == 1 {
            return record.as_slice().into();
        }
        let delimiter = if self.delimiter == '\t' { ',' } else { self.delimiter };
        record.iter().collect::<Vec<_>>().join(delimiter.encode_utf8(&mut [0; 4])).into()
    }
}

/// Whether the rows are like `0,0;2,0`, which is 0.0 and 2.0 from a European spreadsheet. A single
/// such row could as well be two moves.
fn has_decimal_commas(text: &str) -> bool {
    let is_decimal = |after: &str| {
        let digits = after.split(|letter: char| !letter.is_ascii_digit()).next();
        matches!(digits, Some("0" | "00"))
    };
    let mut with_commas = text.lines().filter(|line| line.contains(','));
    text.split(',').skip(1).all(is_decimal)
        && with_commas.clone().all(|line| line.contains(&DELIMITERS[..3]))
        && with_commas.nth(1).is_some()
}
