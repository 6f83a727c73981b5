//! The small text files that people write: settings, and a river's start and goal.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const LARGEST: u64 = 64 * 1024;

/// Reads a file as UTF-8, or as its byte-order mark says.
pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)? as u64 > LARGEST {
        return Err(io::Error::other("it is larger than the limit of 64 KiB"));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A piece of a user's text for a message: short, quoted, and with no control characters.
pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}
