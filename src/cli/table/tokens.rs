//! The one grammar of a row: whole numbers and names, with small words and signs between them.

use crate::name;
use crate::text_file::quote;

/// A row of names is never this long, and reading one takes time.
const LONGEST_ROW_OF_NAMES: usize = 4000;

/// The signs that mean "nobody" in a row with no names: dashes, empty brackets and arrows.
const NOBODY_SIGNS: &str = "-‐‑–—−()[]{}<>←→↔⇐⇒⟵⟶⬅➔➜➡";

/// With those and ASCII's, the signs that may stand between numbers and names.
const OTHER_SIGNS: &str = "‘’“”„«»•·，✓✔\u{fe0f}\u{1a}";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Number(u32),
    Name { kind: usize, is_plural: bool },
}

/// What a row says.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the row")]
pub struct Line {
    pub tokens: Vec<Token>,
    /// Whether it has a word or a sign for nobody.
    pub says_nobody: bool,
    /// Whether it has any small word, or a sign for "and".
    pub has_small_words: bool,
    /// Whether a sign, and not just a space, follows its first token.
    pub is_first_set_apart: bool,
    /// Whether its tokens come in twos, with other signs between the twos than within them.
    pub is_in_pairs: bool,
}

impl Line {
    /// `None` if it has a name, or nothing.
    pub fn numbers(&self) -> Option<Vec<u32>> {
        let number = |token: &Token| match *token {
            Token::Number(number) => Some(number),
            Token::Name { .. } => None,
        };
        self.tokens.iter().map(number).collect::<Option<_>>().filter(|_| !self.tokens.is_empty())
    }
}

/// The words that a puzzle's rows may have. By default there are none.
#[derive(Default)]
pub struct Vocabulary {
    /// Each kind's name as it is shown.
    names: Vec<String>,
    /// Each spelling as its [`name::key`]. The longest come first, and a name before a plural.
    spellings: Vec<(String, Token)>,
    small_words: Vec<&'static str>,
    words_for_nobody: Vec<&'static str>,
}

impl Vocabulary {
    /// `names` has each kind's singular and plural.
    pub fn new(
        names: &[[&str; 2]],
        small_words: &[&'static str],
        words_for_nobody: &[&'static str],
    ) -> Self {
        let mut spellings = Vec::new();
        for is_plural in [false, true] {
            for (kind, both) in names.iter().enumerate() {
                spellings.push((
                    name::key(both[usize::from(is_plural)]),
                    Token::Name { kind, is_plural },
                ));
            }
        }
        for (kind, [name, _]) in names.iter().enumerate() {
            spellings.push((name::key(name) + "s", Token::Name { kind, is_plural: true }));
        }
        spellings.sort_by_key(|(key, _)| std::cmp::Reverse(key.len()));
        Self {
            names: names.iter().map(|[name, _]| (*name).to_owned()).collect(),
            spellings,
            small_words: small_words.into(),
            words_for_nobody: words_for_nobody.into(),
        }
    }

    /// Whether a name holds the sign that begins a comment.
    pub fn has_comment_signs(&self) -> bool {
        self.names.iter().any(|name| name.contains('#') || name.contains("//"))
    }

    /// Every piece of the text is understood, or else the error names it. The longest name that
    /// fits is taken, so a name may hold spaces or commas.
    pub fn read(&self, text: &str) -> Result<Line, String> {
        if text.len() > LONGEST_ROW_OF_NAMES && text.contains(char::is_alphabetic) {
            return Err("it is too long: write one move to a line".into());
        }
        let text = name::key(text);
        let text = without_list_marker(&text);
        let mut line = Line { is_in_pairs: true, ..Line::default() };
        // The signs before the last token, and where those after it begin.
        let (mut last_gap, mut gap_start) = ("", 0);
        let mut at = 0;
        while let Some(first) = text[at..].chars().next() {
            let (token, length) = self.next_piece(&text[..at], &text[at..], first, &mut line)?;
            if let Some(token) = token {
                let gap = &text[gap_start..at];
                match line.tokens.len() {
                    1 => line.is_first_set_apart = gap != " ",
                    2.. => line.is_in_pairs &= gap != last_gap,
                    0 => {}
                }
                line.tokens.push(token);
                (last_gap, gap_start) = (gap, at + length);
            }
            at += length;
        }
        if line.numbers().is_none() && (text.starts_with("[[") || text.starts_with("[(")) {
            return Err("it is a list of moves: write one move to a line".into());
        }
        line.says_nobody &= !text.contains("---");
        Ok(line)
    }

    /// The token that `rest` begins with, if it is one, and the length of that piece.
    fn next_piece(
        &self,
        before: &str,
        rest: &str,
        first: char,
        line: &mut Line,
    ) -> Result<(Option<Token>, usize), String> {
        if first == ' ' {
            return Ok((None, 1));
        }
        for (key, token) in &self.spellings {
            if key.as_bytes().first() == rest.as_bytes().first()
                && rest
                    .strip_prefix(key)
                    .is_some_and(|after| !after.starts_with(char::is_alphanumeric))
            {
                return Ok((Some(*token), key.len()));
            }
        }
        if first.is_numeric() {
            let (number, length) = count(rest, before.ends_with(['-', '−']))?;
            return Ok((Some(Token::Number(number)), length));
        }
        if !first.is_alphabetic() {
            let is_for_nobody = NOBODY_SIGNS.contains(first);
            if first == '?'
                || !(first.is_ascii_punctuation() || is_for_nobody || OTHER_SIGNS.contains(first))
            {
                return Err(format!("{} has no meaning here", quote(&first.to_string())));
            }
            line.says_nobody |= is_for_nobody;
            line.has_small_words |= first == '+' || first == '&';
            return Ok((None, first.len_utf8()));
        }
        let word = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or(rest);
        if self.words_for_nobody.contains(&word) {
            line.says_nobody = true;
        } else if self.names.is_empty() {
            return Err(not_a_count(word));
        } else if !self.small_words.contains(&word) {
            return Err(name::unknown(word, self.names.iter().map(String::as_str)));
        }
        line.has_small_words = true;
        Ok((None, word.len()))
    }
}

/// The number that a text begins with, and its length. A spreadsheet may add ".0" or ".00". Three
/// zeros could mean thousands, so those are refused.
fn count(text: &str, is_negative: bool) -> Result<(u32, usize), String> {
    let piece = text.split(|letter: char| !letter.is_alphanumeric() && letter != '.').next();
    let piece = piece.unwrap_or(text).trim_end_matches('.');
    let whole = [".0", ".00"].into_iter().find_map(|zeros| piece.strip_suffix(zeros));
    match whole.unwrap_or(piece).parse() {
        Ok(_) if is_negative => Err(not_a_count(&format!("-{piece}"))),
        Ok(number) => Ok((number, piece.len())),
        Err(_) => Err(not_a_count(piece)),
    }
}

fn not_a_count(piece: &str) -> String {
    format!("{} is not a count: use a whole number from 0 up, in digits only", quote(piece))
}

/// A row without any "3.", "3)", "3: " or "step 3" before it.
fn without_list_marker(text: &str) -> &str {
    let numbered = ["step ", "move "].iter().find_map(|word| text.strip_prefix(word));
    let start = numbered.unwrap_or(text);
    let after = start.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if after.len() == start.len() {
        return text;
    }
    match after.strip_prefix(['.', ':', ')']) {
        // With a digit straight after it, the sign may be a decimal point or stand between counts.
        Some(rest) if after.starts_with(')') || !rest.starts_with(char::is_numeric) => rest,
        _ if numbered.is_some() => after,
        _ => text,
    }
}
