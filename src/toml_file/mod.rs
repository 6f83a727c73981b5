//! TOML as people type it, for the config and for puzzle files.

mod value;

use toml::de::{DeFloat, DeTable, DeValue};

use crate::text_file::{line_at, quote};
pub use value::{Expected, Value};

/// Something wrong with a file.
#[derive(Clone)]
pub struct Mistake<Cause = String> {
    /// The byte to blame.
    pub at: usize,
    pub cause: Cause,
}

/// A line that is not TOML.
#[derive(Clone)]
pub struct SyntaxError {
    /// The line, in quotes.
    pub line: String,
    /// One word for the likely slip, by which a translation chooses its advice.
    pub slip: &'static str,
    /// The parser's own message, the line and the advice.
    pub in_english: String,
}

impl From<SyntaxError> for String {
    fn from(error: SyntaxError) -> Self {
        error.in_english
    }
}

/// A file's text, read as far as that is possible.
pub struct Parsed<'a> {
    /// With the parser's best guess for each line that is not TOML.
    pub table: DeTable<'a>,
    /// The first place where the text is not TOML.
    syntax_error: Option<Mistake<SyntaxError>>,
    text: &'a str,
    /// The line of that error, if only the value after its `=` can be at fault.
    line_of_bad_value: Option<usize>,
}

impl<'a> Parsed<'a> {
    /// `heading_advice` is the fix for a bad heading and for a key that is there twice.
    pub fn new(text: &'a str, heading_advice: &str) -> Self {
        let (table, errors) = DeTable::parse_recoverable(text);
        let start = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
        let mut parsed =
            Self { table: table.into_inner(), syntax_error: None, text, line_of_bad_value: None };
        let Some(error) = errors.iter().min_by_key(|&error| start(error)) else { return parsed };

        let at = start(error).min(text.trim_end().len());
        let (number, line) = line_at(text, at);
        let (slip, fix) = if line.contains('\r') {
            ("endings", "Save the file with Windows or Unix line endings")
        } else if line.contains(|letter: char| letter.is_control() && letter != '\t') {
            ("invisible", "Type the line again: it has an invisible character")
        } else if line.trim_start().starts_with('[') || error.message().contains("duplicate") {
            ("heading", heading_advice)
        } else if line.contains(['\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}']) {
            ("curly", "Use straight quotes (\"), not curly ones")
        } else if line.contains(|letter: char| letter.is_whitespace() && !letter.is_ascii()) {
            ("invisible", "Type the line again: it has a non-breaking space, as web pages do")
        } else if line.contains('\\') {
            ("backslash", "Write each \\ twice, or use 'single quotes'")
        } else if line.contains("//") {
            ("comment", "Begin a comment with #")
        } else {
            parsed.line_of_bad_value = Some(number);
            ("value", "Write name = value, with words in \"quotes\", and # before a comment")
        };
        let line = quote(line.trim());
        let in_english = format!("{}, in {line}. {fix}", error.message());
        parsed.syntax_error = Some(Mistake { at, cause: SyntaxError { line, slip, in_english } });
        parsed
    }

    /// The syntax error, in the reader's own words where it can say what the line's key wants.
    /// `read` is given the table with a value on that line that no key takes, and returns the
    /// mistakes that it finds.
    pub fn explained_error<Cause: Clone + From<SyntaxError>>(
        &self,
        read: impl FnOnce(&DeTable<'a>) -> Vec<Mistake<Cause>>,
    ) -> Option<Mistake<Cause>> {
        let Mistake { at, cause } = self.syntax_error.clone()?;
        let error = Mistake { at, cause: cause.into() };
        let Some(line) = self.line_of_bad_value else { return Some(error) };
        let is_on_the_line = |at| line_at(self.text, at).0 == line;
        let mut spoiled = self.table.clone();
        if !spoil(&mut spoiled, &is_on_the_line) {
            return Some(error);
        }
        let mistakes = read(&spoiled);
        let own = mistakes.iter().find(|mistake| is_on_the_line(mistake.at));
        // A reader that stops at its first mistake may not have come as far as the line.
        Some(own.or(mistakes.first()).cloned().unwrap_or(error))
    }
}

/// Puts a fraction, which no key takes, in place of the value of the key on a line. Returns
/// whether there is such a key.
fn spoil(table: &mut DeTable<'_>, is_on_the_line: &impl Fn(usize) -> bool) -> bool {
    for (key, value) in table.iter_mut() {
        if is_on_the_line(key.span().start) {
            *value = toml::Spanned::new(key.span(), DeValue::Float(DeFloat::default()));
            return true;
        }
        let DeValue::Array(items) = value.get_mut() else { continue };
        for item in items.iter_mut() {
            if let DeValue::Table(inner) = item.get_mut()
                && spoil(inner, is_on_the_line)
            {
                return true;
            }
        }
    }
    false
}
