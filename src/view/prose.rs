//! A passage as lines of plain text, for a terminal, a sheet of paper or a screen reader.

use super::beat::Beat;
use super::passage::Block;
use crate::words::{Message, Words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// Whether it is a scene's caption, which repeats in figures what the sentences say.
    pub is_caption: bool,
}

impl Words {
    /// One line for each block, except for a scene that has no caption.
    pub fn lines(&self, passage: &[Block]) -> Vec<Line> {
        let mut lines = Vec::new();
        for block in passage {
            let text = match block {
                Block::Title(title) => self.text(&title.name),
                Block::Words(sentence) | Block::Beat(Beat { sentence, .. }) => {
                    self.sentence(sentence)
                }
                Block::Scene(scene) => match &scene.caption {
                    Some(caption) => self.text(caption),
                    None => continue,
                },
                Block::Finale(finale) => self.text(
                    &Message::new("the-end-line")
                        .with("headline", finale.headline.clone())
                        .with("detail", finale.detail.clone()),
                ),
            };
            lines.push(Line { text, is_caption: matches!(block, Block::Scene(_)) });
        }
        lines
    }

    /// What someone says who reads a passage aloud: every line but the captions.
    pub fn said(&self, passage: &[Block]) -> Vec<String> {
        let lines = self.lines(passage).into_iter();
        lines.filter(|line| !line.is_caption).map(|line| line.text).collect()
    }

    /// The words in a passage's sentences.
    pub fn word_count(&self, passage: &[Block]) -> usize {
        let sentences = passage.iter().filter_map(Block::sentence);
        // French sets its marks apart, and Polish its dashes.
        let count = |text: String| {
            text.split_whitespace().filter(|it| it.contains(char::is_alphanumeric)).count()
        };
        sentences.map(|sentence| count(self.text(sentence))).sum()
    }
}
