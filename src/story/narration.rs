//! The parts that every puzzle's tale has.

use std::collections::BTreeMap;

use crate::view::{Action, Block, Clearing, Figure, Finale, Passage, Picture, sentences};
use crate::words::Message;

/// Sentences about the state at some places in a solution.
#[derive(Default)]
pub struct Remarks(BTreeMap<usize, Vec<Message>>);

impl Remarks {
    pub fn add(&mut self, place: usize, remark: Message) {
        self.0.entry(place).or_default().push(remark);
    }

    pub fn len(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    pub fn at(&self, place: usize) -> impl Iterator<Item = Block> {
        self.0.get(&place).into_iter().flatten().cloned().map(Block::Words)
    }
}

/// What takes the opening's place when a visitor made the first moves.
pub fn taken_up(played: usize) -> Passage {
    sentences([Message::new("taken-up").count(played)])
}

/// A picture in which one eats the other, with no counts.
pub fn meal_picture(eater: Figure, food: Figure, becomes: Figure) -> Picture {
    let actions = vec![Action::Meal { eater, food, becomes, after: Vec::new() }];
    Picture::Clearing(Clearing { herds: Vec::new(), actions })
}

/// The ending of a search that reached its budget.
pub fn gave_up() -> Vec<Passage> {
    let (headline, detail) = (Message::new("gave-up-headline"), Message::new("gave-up-detail"));
    let finale = Finale { figure: Figure("tree"), headline, detail, is_happy: false };
    vec![sentences([Message::new("gave-up")]), vec![Block::Finale(finale)]]
}
