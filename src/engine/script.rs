//! Writes down all that a tale may say.

use std::time::Duration;

use crate::series::Telling;
use crate::view::{Block, Deed, Line, Passage, Script};
use crate::words::{Message, Words};

/// A tale of Listen has about fifty.
const MOST_LINES: usize = 200;

/// A refrain is slower, so that a child can join in.
const REFRAIN_PACE: u32 = 88;

const BEFORE_THE_IDEA: Duration = Duration::from_millis(600);

struct Writer<'a> {
    words: &'a Words,
    lines: Vec<Line>,
}

impl Writer<'_> {
    /// Adds some blocks that follow a line, or begin the tale. Returns the last line, or else that one.
    fn add(
        &mut self,
        mut follows: Option<usize>,
        blocks: impl IntoIterator<Item = Block>,
    ) -> Option<usize> {
        for block in blocks {
            let Some(sentence) = block.spoken() else { continue };
            if self.lines.len() > MOST_LINES {
                break;
            }
            let is_sung = matches!(&block, Block::Beat(beat) if matches!(beat.shot.actor, Some((_, Deed::Sing))));
            self.lines.push(Line {
                text: self.words.spoken(&sentence),
                pace: if is_sung { REFRAIN_PACE } else { 100 },
                pause: if sentence.key == "plot-idea" { BEFORE_THE_IDEA } else { Duration::ZERO },
                follows,
            });
            follows = Some(self.lines.len() - 1);
        }
        follows
    }

    fn finish(self) -> Script {
        if self.lines.len() > MOST_LINES { Script::default() } else { self.lines.into() }
    }
}

/// Of passages that are told one after another, and perhaps a last word.
pub fn of(passages: impl Iterator<Item = Passage>, last: Option<Message>, words: &Words) -> Script {
    let mut writer = Writer { words, lines: Vec::new() };
    writer.add(None, passages.flatten().chain(last.map(Block::Words)));
    writer.finish()
}

/// With the choices of its question, and the reply to each. A child may answer before she has been asked.
pub fn with_replies(telling: &Telling, words: &Words) -> Script {
    let Some((question, (_, first_part))) = telling.question().zip(telling.before.split_last())
    else {
        return of(telling.whole().passages(), None, words);
    };
    let mut writer = Writer { words, lines: Vec::new() };
    let asked = writer.add(None, first_part.concat());
    let labels = question.choices.iter().map(|choice| choice.label.clone());
    let asking =
        [question.sentence.clone()].into_iter().chain(labels).chain([Message::new("plot-pick")]);
    let waited = writer.add(asked, asking.map(Block::Words));
    let mut answered = None;
    for choice in &question.choices {
        let replied = writer.add(asked, choice.reply.concat());
        if choice.is_right {
            answered = answered.or(replied);
        } else {
            writer.add(replied, question.try_again.concat());
        }
    }
    writer.add(waited, question.answer.concat());
    writer.add(answered, telling.after.concat());
    writer.finish()
}
