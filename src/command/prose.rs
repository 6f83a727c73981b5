//! Passages as plain text: a sentence to a line, and a blank line between passages.

use std::io::{self, Write};

use crate::tale::{Block, Passage, language};

pub fn write(out: &mut dyn Write, passages: impl Iterator<Item = Passage>) -> io::Result<()> {
    for (i, passage) in passages.enumerate() {
        if i > 0 {
            writeln!(out)?;
        }
        for block in passage {
            match block {
                Block::Title(title, _) => writeln!(out, "{title}")?,
                Block::Words(words) => writeln!(out, "{words}")?,
                Block::Meal(_) => {}
                Block::Scene(scene) => writeln!(out, "    {}", language::scene(&scene))?,
                Block::Finale(finale) => {
                    writeln!(
                        out,
                        "{}: {} ({})",
                        language::THE_END,
                        finale.headline,
                        finale.detail
                    )?;
                }
            }
        }
    }
    Ok(())
}
