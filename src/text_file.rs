//! The small text files that people write.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The limit for every file but a words file.
pub const LARGEST: u64 = 64 * 1024;

pub const NOT_UTF_8: &str =
    "the file was saved as ANSI, or in another old encoding: save it as UTF-8";

/// Reads a file as UTF-8, or as its byte-order mark says. Bytes that are neither become U+FFFD,
/// which does no harm where only comments can have them.
pub fn read(path: &Path) -> io::Result<String> {
    read_up_to(File::open(path)?, LARGEST)
}

/// The same for a file whose every letter may be shown. An error names the cause.
pub fn read_exactly(path: &Path, limit: u64) -> Result<String, String> {
    exactly(File::open(path).map_err(|error| format!("cannot be read: {error}"))?, limit)
}

/// The same for a file that is open already.
pub fn exactly(file: impl Read, limit: u64) -> Result<String, String> {
    let text = read_up_to(file, limit).map_err(|error| format!("cannot be read: {error}"))?;
    match text.find([char::REPLACEMENT_CHARACTER, '\0']) {
        Some(at) => Err(format!("line {}: {NOT_UTF_8}", line_at(&text, at).0)),
        None => Ok(text),
    }
}

fn read_up_to(file: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let limit = if limit < 1 << 20 {
            format!("{} KiB", limit >> 10)
        } else {
            format!("{} MB", limit >> 20)
        };
        return Err(io::Error::other(format!("it is larger than the limit of {limit}")));
    }
    if bytes.starts_with(br"{\rtf") {
        return Err(io::Error::other(
            "it was saved as rich text (RTF): save it as plain text. In TextEdit, choose Format and then Make Plain Text",
        ));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The number and the text of the line that holds a byte.
pub fn line_at(text: &str, at: usize) -> (usize, &str) {
    let above = text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    (above + 1, text.lines().nth(above).unwrap_or_default())
}

/// A piece of a user's text for a message: short, quoted, and with no control characters.
pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}

/// The known word that is a few slips from a typed one, if there is one.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let slips = |word: &&str| strsim::damerau_levenshtein(&word.to_lowercase(), &typed);
    known.into_iter().filter(|word| slips(word) <= word.len() / 3).min_by_key(slips)
}
