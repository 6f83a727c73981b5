//! The parts that every puzzle's tale has.

use super::fold::{Run, fold};
use crate::vocabulary::{Block, Figure, Finale, Message, Passage, sentences};

/// The runs of a solution, each of which gets a passage.
pub enum Runs {
    /// Every one of so many moves is a run of its own.
    Single(usize),
    Folded(Vec<Run>),
}

impl Runs {
    /// A cycle's length is a multiple of `period`.
    pub fn new<M: Eq>(moves: &[M], period: usize, every_move: bool) -> Self {
        if every_move { Self::Single(moves.len()) } else { Self::Folded(fold(moves, period)) }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Single(count) => *count,
            Self::Folded(runs) => runs.len(),
        }
    }

    pub fn get(&self, number: usize) -> Run {
        match self {
            Self::Single(_) => Run::single(number),
            Self::Folded(runs) => runs[number],
        }
    }

    /// Gives the `i`th sentence of a run its opening words and one of so many wordings.
    pub fn vary(&self, sentence: Message, number: usize, i: usize, wordings: usize) -> Message {
        let sentence = sentence.with("wording", (number + i) % wordings);
        match number {
            _ if i > 0 => sentence.with("when", "then"),
            0 => sentence.with("when", "first"),
            _ if number + 1 == self.len() && self.get(number).times == 1 => {
                sentence.with("when", "last")
            }
            _ => sentence.with("when", (number - 1) % 5),
        }
    }
}

/// The opening, or what takes its place when a visitor made the first moves.
pub fn opening(played: usize, usual: Vec<Message>) -> Passage {
    sentences(if played == 0 { usual } else { vec![Message::new("taken-up").count(played)] })
}

pub fn finale(figure: Figure, headline: Message, detail: Message) -> Passage {
    vec![Block::Finale(Finale { figure, headline, detail })]
}

/// The ending of a search that reached its budget.
pub fn gave_up() -> Vec<Passage> {
    let (headline, detail) = (Message::new("gave-up-headline"), Message::new("gave-up-detail"));
    vec![sentences([Message::new("gave-up")]), finale(Figure("tree"), headline, detail)]
}
