//! The one whom a tale is about, and the passages in which the hero dreams and thinks.

use super::cast::Kind;
use super::dice::Dice;
use crate::view::{Block, Figure, Passage, Picture, Scene, sentences};
use crate::words::{Arg, Message};

/// The hero is heard again after so many [`lines`] of rules.
const MOST_LINES_RUNNING: usize = 4;

#[derive(Clone)]
pub struct Hero {
    name: Message,
    dice: Dice,
}

impl Hero {
    pub fn new(kind: &Kind, dice: Dice) -> Self {
        let noun = kind.noun.clone();
        let name = if kind.has_own_name { noun } else { dice.draw_anew("hero").borne_by(noun) };
        Self { name, dice }
    }

    pub fn named_in(&self, message: Message) -> Message {
        message.with("hero", self.name.clone())
    }

    /// This telling's wording of a sentence about the hero.
    pub fn sentence(&self, key: &'static str) -> Message {
        self.named_in(self.dice.draw(key))
    }

    /// The phrase for the hero's kind, with the name in its place.
    pub fn as_member(&self, member: Message) -> Message {
        self.named_in(Message { key: "plot-member-hero", ..member })
    }

    pub fn introduced_as_a_visitor(&self) -> Message {
        self.sentence("plot-visitor").with("kind", visitor().noun)
    }

    /// A puzzle's rules, between which the hero has a word to say if they are many.
    pub fn sighing_over(&self, rules: Vec<Message>) -> Vec<Message> {
        let (mut told, mut running, mut sighs) = (Vec::new(), 0, 0);
        for rule in rules {
            if running > 1 && running + lines(&rule) > MOST_LINES_RUNNING {
                told.push(self.named_in(self.dice.draw_nth("plot-many-rules", sighs)));
                sighs += 1;
                running = 0;
            }
            running += lines(&rule);
            told.push(rule);
        }
        told
    }

    /// The hero, who looks like `figure` just now, imagines what a temptation would lead to.
    pub fn daydream(&self, temptation: Vec<Message>, figure: Figure, imagined: Picture) -> Passage {
        let mut passage = sentences(temptation);
        passage.extend([Block::Words(self.sentence("plot-dream")), dreamt(figure, imagined)]);
        passage
    }

    /// The hero thinks after the sentences `before`, and then says the idea.
    pub fn idea(&self, before: Vec<Message>, figure: Figure, idea: Message) -> Passage {
        let caption = Some(Message::new("plot-caption-idea"));
        let mut passage = sentences(before);
        passage.extend([
            Block::Words(self.sentence("plot-ponder")),
            Block::Scene(Scene { picture: Picture::Idea(figure), caption }),
            Block::Words(self.named_in(idea)),
        ]);
        passage
    }
}

/// About how many lines of print a sentence takes: one, one more for a clause within it, and one
/// more for every two nouns.
fn lines(sentence: &Message) -> usize {
    let halves = |(_, arg): &(_, Arg)| match arg {
        Arg::List(items, _) => items.len(),
        Arg::Message(inner) if inner.key.starts_with("noun-") => 1,
        Arg::Message(_) => 2,
        Arg::Number(_) | Arg::Text(_) => 0,
    };
    1 + sentence.args.iter().map(halves).sum::<usize>() / 2
}

/// A picture inside a daydream. Its caption has no counts, so that nobody takes it for a move.
pub fn dreamt(dreamer: Figure, imagined: Picture) -> Block {
    let picture = Picture::Daydream(dreamer, Box::new(imagined));
    Block::Scene(Scene { picture, caption: Some(Message::new("plot-caption-daydream")) })
}

/// Who comes by to be the hero, where none of a puzzle's own cast can be.
pub fn visitor() -> Kind {
    Kind::new("mouse")
}
