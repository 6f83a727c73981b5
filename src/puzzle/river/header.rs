//! Tells a title, which is skipped, from a header that puts a river file's columns in another order.

/// What the three columns may be called, in the right order. The start of a word is enough.
const COLUMNS: [&[&str]; 3] = [
    &[
        "chick", "chk", "hen", "mission", "sheep", "huhn", "hühn", "huehn", "gallin", "poll",
        "poul", "kur",
    ],
    &["wolf", "wolv", "wlf", "wlv", "cannib", "wölf", "woelf", "lobo", "loup", "wilk"],
    &["boat", "raft", "boot", "bote", "barc", "bateau", "barque", "łód", "łod", "lodz"],
];
const FULL_NAMES: [&str; 3] = ["chickens", "wolves", "boat"];
const INITIALS: [&[&str]; 3] = [&["c", "ch", "nc"], &["w", "nw"], &["b", "bt"]];

/// Words that join two animals in a title, and words that only a title or only a header has.
const JOINERS: &[&str] =
    &["and", "vs", "versus", "with", "or", "eat", "und", "y", "et", "i", "the"];
const TITLE_WORDS: &[&str] = &["puzzle", "problem", "riddle", "game", "homework", "assignment"];
const HEADER_WORDS: &[&str] = &["column", "columns", "order", "format", "fields"];

/// Whether the lines above a file's numbers name its columns in another order than
/// `chickens,wolves,boat`. If so, this is the number of the line that shows it.
pub fn other_order(lines: &[(usize, &str)]) -> Option<usize> {
    // A legend gives each column a line of its own.
    let mut legend = Vec::new();
    for &(number, line) in lines {
        let words = words(line);
        let columns = named_columns(&words);
        if has_a_misplaced_cell(line) || !columns.is_sorted() && !is_title(line, &words) {
            return Some(number);
        }
        if let [column] = columns[..] {
            legend.push(column);
            if legend.len() == 3 && !legend.is_sorted() {
                return Some(number);
            }
        }
    }
    None
}

/// The line's words in lower case, with `num_wolves` and `numWolves` as two words each.
fn words(line: &str) -> Vec<String> {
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

fn column_of(word: &str) -> Option<usize> {
    let bare = ["num", "no", "n"].iter().find_map(|prefix| word.strip_prefix(prefix));
    (0..3).find(|&column| {
        let begins = |word: &str| COLUMNS[column].iter().any(|start| word.starts_with(start));
        let is_typo = word.len() > 4 && strsim::damerau_levenshtein(word, FULL_NAMES[column]) <= 1;
        begins(word) || bare.is_some_and(begins) || word.contains(FULL_NAMES[column]) || is_typo
    })
}

/// The columns in the order in which they are first named. One initial alone is just a letter.
fn named_columns(words: &[String]) -> Vec<usize> {
    let initial = |word: &str| INITIALS.iter().position(|initials| initials.contains(&word));
    let has_initials = words.iter().filter(|word| initial(word).is_some()).count() > 1;
    let mut columns = Vec::new();
    for word in words {
        let column = column_of(word).or(initial(word).filter(|_| has_initials));
        if let Some(column) = column.filter(|column| !columns.contains(column)) {
            columns.push(column);
        }
    }
    columns
}

/// Whether the line has three cells, of which one names a column that belongs elsewhere.
fn has_a_misplaced_cell(line: &str) -> bool {
    let cells = cells(line);
    let is_misplaced = |(place, cell): (usize, &&str)| matches!(named_columns(&words(cell))[..], [column] if column != place);
    cells.len() == 3 && cells.iter().enumerate().any(is_misplaced)
}

fn cells(line: &str) -> Vec<&str> {
    line.split([',', ';', '\t', '|']).filter(|cell| !cell.trim().is_empty()).collect()
}

/// Whether a line that names the animals is a title such as "Wolves and Chickens".
fn is_title(line: &str, words: &[String]) -> bool {
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    let is_joined = line.contains('&') || has(JOINERS);
    let names_only_animals = !named_columns(words).contains(&2);
    !has(HEADER_WORDS)
        && cells(line).len() < 3
        && (has(TITLE_WORDS) || is_joined && names_only_animals)
}

/// Whether a line looks like a header of three columns, none of which is known.
pub fn is_unknown_header(line: &str) -> bool {
    cells(line).len() == 3 && named_columns(&words(line)).iter().all(|&column| column == 2)
}
