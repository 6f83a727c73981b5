//! The parts that every puzzle's tale has.

use super::script::Script;
use crate::view::{Action, Block, Clearing, Figure, Finale, Passage, Picture, Scenery};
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
    let [headline, detail] = ["gave-up-headline", "gave-up-detail"].map(Message::new);
    with_finale(script, Figure("tree"), [headline, detail], false)
}

pub fn with_finale(
    script: Script,
    figure: Figure,
    [headline, detail]: [Message; 2],
    is_happy: bool,
) -> Vec<Passage> {
    let scenery = Scenery { prop: None, ..script.scenery };
    let finale = Finale { figure, company: script.company(), scenery, headline, detail, is_happy };
    [script.finish(), vec![vec![Block::Finale(finale)]]].concat()
}
