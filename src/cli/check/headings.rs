//! The titles and the header above a typed path. A row that is not plainly one of them is a move.

use crate::cli::table::{Columns, Line, Row, Token, Vocabulary, words};

/// A row with one of these is a title.
const TITLE_WORDS: &str = "answer assignment attempt exercise homework path problem puzzle riddle \
    sep solution lösung solución rozwiązanie";

/// A row of nothing but these is a header.
const HEADER_WORDS: &str = "becomes boat crossing crossings eater food in load meal meals move \
    moves n no nr number passenger passengers step steps the trip who";

/// A row with one of these is a move that is spelt out, and never a heading.
const NUMBER_WORDS: &str = "zero one two three four five six both";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Title,
    Header,
    /// It could mean the columns in any order.
    UnknownHeader,
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own == word)
}

/// What each of the leading rows is, up to the first that is no heading. Also says whether the
/// first row with a number has only numbers.
pub fn find(
    rows: &[Row],
    vocabulary: &Vocabulary,
    columns: Option<&Columns>,
) -> (Vec<Heading>, bool) {
    let has_a_number = |line: &Line| line.tokens.iter().any(|it| matches!(it, Token::Number(_)));
    let read = |row: &Row| Some((row.cells, vocabulary.read(&row.text).ok().filter(has_a_number)?));
    let numbered = rows.iter().find_map(read);
    let numbers = numbered.as_ref().filter(|(_, line)| line.numbers().is_some());
    let heading = |row: &Row| {
        let (words, line) = (words(&row.text), vocabulary.read(&row.text).ok());
        if words.is_empty() || words.iter().any(|word| is_in(NUMBER_WORDS, word)) {
            return None;
        }
        if line.is_none() && is_title(row, &words) {
            return Some(Heading::Title);
        }
        if row.text.contains(char::is_numeric) && !row.text.starts_with(char::is_alphabetic) {
            return None;
        }
        match (columns, numbers) {
            (Some(columns), Some((cells, numbers))) => {
                let fits_the_numbers = *cells == 1 && words.len() == numbers.tokens.len();
                above_numbers(row, line.as_ref(), columns, fits_the_numbers)
            }
            _ if line.is_some() => None,
            _ if words.iter().all(|word| is_in(HEADER_WORDS, word)) => Some(Heading::Header),
            _ => {
                let is_numbered = numbered.as_ref().is_some_and(|(_, it)| it.is_first_set_apart);
                (is_numbered && row.cells > 1).then_some(Heading::UnknownHeader)
            }
        }
    };
    (rows.iter().map_while(heading).collect(), numbers.is_some())
}

/// "Solution: goat" is no title, since it holds a move.
fn is_title(row: &Row, words: &[String]) -> bool {
    let after_a_colon = row.text.split_once(':').map_or("", |(_, after)| after);
    let numbers = row.text.split(|letter: char| !letter.is_numeric()).filter(|it| !it.is_empty());
    words.iter().any(|word| is_in(TITLE_WORDS, word))
        && !after_a_colon.contains(char::is_alphanumeric)
        && numbers.count() <= 1
}

fn above_numbers(
    row: &Row,
    line: Option<&Line>,
    columns: &Columns,
    fits_the_numbers: bool,
) -> Option<Heading> {
    let named = columns.named_in(&row.text);
    let names_both_kinds = named.contains(&0) && named.contains(&1);
    if let Some(line) = line {
        let is_singular = |token: &Token| matches!(token, Token::Name { is_plural: false, .. });
        let has_a_count = line.tokens.iter().any(|token| matches!(token, Token::Number(_)));
        let is_a_phrase = line.has_small_words && line.tokens.iter().all(is_singular);
        if has_a_count || is_a_phrase || !names_both_kinds {
            return None;
        }
    } else if row.text.contains(char::is_numeric) && row.cells < 3 {
        return None;
    }
    if names_both_kinds {
        Some(Heading::Header)
    } else if row.cells > 1 || fits_the_numbers && named.is_empty() {
        Some(Heading::UnknownHeader)
    } else {
        named.is_empty().then_some(Heading::Title)
    }
}
