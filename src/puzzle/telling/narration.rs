//! The parts that every puzzle's tale has.

use crate::vocabulary::{
    Action, Block, Clearing, Figure, Finale, Message, Passage, Picture, sentences,
};

/// Sentences about the state at some places in a solution.
#[derive(Default)]
pub struct Remarks(Vec<(usize, Message)>);

impl Remarks {
    pub fn add(&mut self, place: usize, remark: Message) {
        self.0.push((place, remark));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn at(&self, place: usize) -> impl Iterator<Item = Block> {
        self.0
            .iter()
            .filter(move |(own, _)| *own == place)
            .map(|(_, remark)| Block::Words(remark.clone()))
    }
}

/// What takes the opening's place when a visitor made the first moves.
pub fn taken_up(played: usize) -> Passage {
    sentences([Message::new("taken-up").count(played)])
}

/// A scene in which one eats the other, with no counts.
pub fn meal_scene(eater: Figure, food: Figure, becomes: Figure) -> Block {
    let actions = vec![Action::Meal { eater, food, becomes, after: Vec::new() }];
    Block::Scene(Picture::Clearing(Clearing { herds: Vec::new(), actions }).uncaptioned())
}

/// The ending of a search that reached its budget.
pub fn gave_up() -> Vec<Passage> {
    let (headline, detail) = (Message::new("gave-up-headline"), Message::new("gave-up-detail"));
    let finale = Finale { figure: Figure("tree"), headline, detail, is_happy: false };
    vec![sentences([Message::new("gave-up")]), vec![Block::Finale(finale)]]
}
