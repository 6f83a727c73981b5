//! The classic frontier as diagrams, for Watch.

use super::playable::Replay;
use crate::puzzle::forest::classic::frontier::Frontier;
use crate::puzzle::forest::classic::trio::{Species, Trio};
use crate::story::forest::classic_proof::kind_of;
use crate::view::Diagram;
use crate::words::Message;

/// No display can tell the forests of a level apart when they have more animals than this.
const MOST_ANIMALS_TO_LIST: u32 = 60;

pub fn replay(start: Trio) -> Replay {
    let level =
        move |meals: u32| Frontier::all(start).nth(meals as usize).unwrap_or(Frontier::new(start));
    let last = Frontier::all(start).last().map_or(0, Frontier::meals);
    Replay { last, diagram: Box::new(move |meals| diagram(level(meals))) }
}

fn diagram(level: Frontier) -> Diagram {
    let corners = Species::ALL.map(|species| level.corner(species));
    let is_small = corners[0].total() <= MOST_ANIMALS_TO_LIST;
    Diagram {
        corners: Species::ALL.map(|species| kind_of(species).figure),
        region: corners.map(|corner| corner.0),
        states: if is_small {
            level.forests().map(|forest| forest.0).collect()
        } else {
            Vec::new()
        },
        step: Message::new("forest-step").count(level.meals()),
        reached: level.reached(),
        noun: Message::new("noun-forest"),
    }
}
