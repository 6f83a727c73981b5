//! A tale as plain text: a sentence to a line, and a blank line between passages.

use std::io::{self, Write};

use crate::vocabulary::{Block, Message, Passage, Tale};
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
        passage.into_iter().try_for_each(|block| write(out, words, block))?;
    }
    Ok(())
}

pub fn sentences(passages: &[Passage], words: &Words) -> Vec<String> {
    let mut sentences = Vec::new();
    for block in passages.iter().flatten() {
        if let Block::Words(sentence) = block {
            sentences.push(words.sentence(sentence));
        }
    }
    sentences
}

fn write(out: &mut dyn Write, words: &Words, block: Block) -> io::Result<()> {
    match block {
        Block::Title(title) => writeln!(out, "{}", words.text(&title.name)),
        Block::Words(sentence) => writeln!(out, "{}", words.sentence(&sentence)),
        Block::Scene(scene) => match scene.caption {
            Some(caption) => writeln!(out, "    {}", words.text(&caption)),
            None => Ok(()),
        },
        Block::Finale(finale) => {
            let line = Message::new("the-end-line").with("headline", finale.headline);
            writeln!(out, "{}", words.text(&line.with("detail", finale.detail)))
        }
    }
}
