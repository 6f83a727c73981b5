//! Finds the lines above a table's numbers that put its columns in another order.

use super::comments::DELIMITERS;

/// The words that only a description of columns has.
const COLUMN_WORDS: &str = "column columns field fields format line lines order second";

/// The other words that a header may have. With any word beyond these, a line is a sentence.
const HEADER_WORDS: &str = "and bank count first has id left move n no nr num number of right \
    side step the then third";

/// The columns of a table of numbers, in their right order. The last is the boat.
pub struct Columns {
    pub names: [&'static str; 3],
    /// How the other words for each begin, in any language.
    pub stems: [&'static [&'static str]; 3],
    pub initials: [&'static [&'static str]; 3],
}

/// The line's words in lower case, with `snake_case` and `camelCase` as two words each.
pub fn words(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in line.chars() {
        if previous.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
        previous = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own == word)
}

impl Columns {
    /// The number of the first line that shows the columns in another order, if any does.
    pub fn other_order(&self, lines: &[(usize, &str)]) -> Option<usize> {
        // A legend gives each column a line of its own.
        let mut legend = Vec::new();
        for &(number, line) in lines {
            let named = self.named_in(line);
            let describes_columns = self.describes_columns(line);
            if named.len() == 1 && describes_columns {
                legend.extend(named.first().copied());
            }
            if describes_columns && !named.is_sorted()
                || self.has_a_misplaced_cell(line)
                || legend.len() == self.names.len() && !legend.is_sorted()
            {
                return Some(number);
            }
        }
        None
    }

    /// The columns in the order in which a line first names them. One initial alone is just a letter.
    pub fn named_in(&self, line: &str) -> Vec<usize> {
        let words = words(line);
        let has_initials = words.iter().filter_map(|word| self.initial(word)).count() > 1;
        let mut columns = Vec::new();
        for word in &words {
            let column = self.column(word).or(self.initial(word).filter(|_| has_initials));
            columns.extend(column.filter(|column| !columns.contains(column)));
        }
        columns
    }

    fn column(&self, word: &str) -> Option<usize> {
        let bare = ["num", "no", "n"].iter().find_map(|prefix| word.strip_prefix(prefix));
        self.names.iter().zip(self.stems).position(|(name, stems)| {
            let begins = |word: &str| stems.iter().any(|stem| word.starts_with(stem));
            let is_typo =
                (5..20).contains(&word.len()) && strsim::damerau_levenshtein(word, name) <= 1;
            begins(word) || bare.is_some_and(begins) || word.contains(name) || is_typo
        })
    }

    fn initial(&self, word: &str) -> Option<usize> {
        self.initials.iter().position(|initials| initials.contains(&word))
    }

    /// False for a sentence that only mentions the animals, and for a title that joins two of them.
    fn describes_columns(&self, line: &str) -> bool {
        let words = words(&line.replace("order to", ""));
        if words.iter().any(|word| is_in(COLUMN_WORDS, word)) {
            return true;
        }
        let is_of_a_header = |word: &String| {
            is_in(HEADER_WORDS, word) || self.column(word).or(self.initial(word)).is_some()
        };
        let is_joined = line.contains('&') || words.iter().any(|word| word == "and");
        let names_the_boat = self.named_in(line).contains(&(self.names.len() - 1));
        words.iter().all(is_of_a_header) && (names_the_boat || !is_joined)
    }

    /// Whether the line has a short cell for each column, and one names a column that belongs
    /// elsewhere. A first cell for step numbers is no such fault.
    fn has_a_misplaced_cell(&self, line: &str) -> bool {
        let cells: Vec<_> = line.split(DELIMITERS).filter(|cell| !cell.trim().is_empty()).collect();
        let is_misplaced = |(place, cell): (usize, &&str)| matches!(self.named_in(cell)[..], [column] if column != place);
        cells.len() == self.names.len()
            && cells.iter().all(|cell| words(cell).len() <= 4)
            && self.named_in(line).len() > usize::from(line.trim_start().starts_with('#'))
            && !(self.named_in(cells[0]).is_empty() && self.named_in(line) == [0, 1])
            && cells.iter().enumerate().any(is_misplaced)
    }
}
