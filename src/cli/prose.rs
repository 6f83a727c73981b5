//! A tale as plain text: a sentence to a line, and a blank line between passages.

use std::io::{self, Write};

use crate::view::{Passage, Tale};
use crate::words::Words;

/// Writes a tale, and then the afterword if there is one.
pub fn tell(
    out: &mut dyn Write,
    words: &Words,
    tale: &Tale,
    afterword: &[Passage],
) -> io::Result<()> {
    let afterword = (!afterword.is_empty()).then(|| afterword.concat());
    for (i, passage) in tale.passages().chain(afterword).enumerate() {
        if i > 0 {
            writeln!(out)?;
        }
        for line in words.lines(&passage) {
            let indent = if line.is_caption { "    " } else { "" };
            writeln!(out, "{indent}{}", line.text)?;
        }
    }
    Ok(())
}
