//! One tale of a series, made ready for the children who hear it.

use super::order::{Occasion, Order};
use crate::game::Game;
use crate::view::{Beat, Block, Deed, Finale, Outline, Passage, Question, Shot, Tale};
use crate::words::{Arg, Message};

pub struct Telling {
    pub number: u32,
    pub game: Box<dyn Game>,
    /// The puzzle, as the text of a file.
    pub file: String,
    /// The idea's reason, and the number of moves before it.
    pub idea: (&'static str, usize),
    /// `None` in a language that has no words for a plot.
    pub outline: Option<Outline>,
    /// All up to the question, of which the last passage asks it, and all after its replies.
    /// With no question, the whole tale is after it.
    pub before: Vec<Passage>,
    pub after: Vec<Passage>,
}

/// The children's names, as text that no language changes.
pub(super) fn listed(children: &[String]) -> Arg {
    Arg::all_of(children.iter().map(Message::verbatim))
}

impl Telling {
    pub(super) fn new(
        tale: &Tale,
        game: Box<dyn Game>,
        file: String,
        idea: (&'static str, usize),
        order: &Order,
    ) -> Self {
        let (mut passages, mut outline): (Vec<_>, _) =
            (tale.passages().collect(), tale.outline.clone());
        if let Some(outline) = outline.as_mut().filter(|_| !order.children.is_empty()) {
            address(&mut passages, outline, order);
        }
        let has_a_question = outline.as_ref().is_some_and(|it| it.question.is_some());
        let asking =
            passages.iter().position(|it| beats(it).any(is_asking)).filter(|_| has_a_question);
        let after = passages.split_off(asking.map_or(0, |place| place + 1));
        Self { number: order.number, game, file, idea, outline, before: passages, after }
    }

    pub fn question(&self) -> Option<&Question> {
        self.outline.as_ref()?.question.as_ref()
    }

    /// As it is told if nobody answers.
    pub fn whole(&self) -> Tale {
        let replies = self.question().map(Question::unanswered).unwrap_or_default();
        Tale::of([&self.before[..], &replies, &self.after].concat())
    }

    pub fn finale(&self) -> Option<&Finale> {
        if let Block::Finale(finale) = self.after.last()?.first()? { Some(finale) } else { None }
    }
}

fn beats(passage: &Passage) -> impl DoubleEndedIterator<Item = &Beat> {
    passage.iter().filter_map(|block| if let Block::Beat(beat) = block { Some(beat) } else { None })
}

fn is_asking(beat: &Beat) -> bool {
    matches!(beat.shot.actor, Some((_, Deed::Ask)))
}

/// Greets the children after the title, asks them in turn, and thanks them before the finale.
fn address(passages: &mut Vec<Passage>, outline: &mut Outline, order: &Order) {
    let to_all = |key| Message::new(key).with("children", listed(&order.children));
    if let Some(question) = &mut outline.question {
        let child =
            Message::verbatim(&order.children[order.number as usize % order.children.len()]);
        let asked = Message::new("plot-question-to").with("question", question.sentence.clone());
        question.sentence = asked.with("child", child);
        for block in passages.iter_mut().flatten() {
            if let Block::Beat(beat) = block
                && is_asking(beat)
            {
                beat.sentence = question.sentence.clone();
            }
        }
    }
    let shots = || passages.iter().flat_map(beats).map(|beat| &beat.shot);
    let (Some(first), Some(last)) = (shots().next().cloned(), shots().next_back().cloned()) else {
        return;
    };
    let thanks = Beat {
        sentence: to_all("plot-thanks").with("hero", outline.name.clone()),
        shot: Shot { actor: Some((outline.hero, Deed::Cheer)), ..last },
    };
    passages.insert(passages.len() - 1, vec![Block::Beat(thanks)]);
    if order.follows {
        return;
    }
    let key = if order.occasion == Occasion::Bedtime { "plot-snuggle" } else { "plot-hello" };
    let greeting = Beat { sentence: to_all(key), shot: Shot { is_acted: false, ..first } };
    passages.insert(1, vec![Block::Beat(greeting)]);
}
