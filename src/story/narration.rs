//! The parts that every puzzle's tale has.

use super::script::Script;
use crate::view::{Action, Block, Clearing, Figure, Finale, Passage, Picture};
use crate::words::Message;

/// What takes the opening's place when a visitor made the first moves.
pub fn taken_up(played: usize) -> Message {
    Message::new("taken-up").count(played)
}

/// A picture in which one eats the other, with no counts.
pub fn meal_picture(eater: Figure, food: Figure, becomes: Figure) -> Picture {
    let actions = vec![Action::Meal { eater, food, becomes, after: Vec::new() }];
    Picture::Clearing(Clearing { herds: Vec::new(), actions })
}

/// The ending of a search that reached its budget.
pub fn gave_up(mut script: Script) -> Vec<Passage> {
    script.tell(Message::new("gave-up"));
    let (headline, detail) = (Message::new("gave-up-headline"), Message::new("gave-up-detail"));
    with_finale(script, Finale { figure: Figure("tree"), headline, detail, is_happy: false })
}

pub fn with_finale(script: Script, finale: Finale) -> Vec<Passage> {
    [script.finish(), vec![vec![Block::Finale(finale)]]].concat()
}
