//! The picture of a crossing.

use super::setting::Setting;
use super::story::CrossingStory;
use crate::puzzle::Side;
use crate::puzzle::crossing::state::{Counts, State};
use crate::story::cast::groups;
use crate::view::{Banks, Picture, Scene, Voyage};
use crate::words::Message;

pub fn acted(
    crossing: &CrossingStory,
    before: State,
    voyage: Option<Voyage>,
    after: State,
) -> Scene {
    let party = |side| crossing.party(&crossing.counts_on(after, side));
    let caption = Message::new("crossing-scene")
        .with("left_bank", crossing.bank_name(Side::Left))
        .with("left", party(Side::Left))
        .with("right_bank", crossing.bank_name(Side::Right))
        .with("right", party(Side::Right))
        .with("boat", crossing.bank_name(after.boat));
    let [left, right] = [Side::Left, Side::Right]
        .map(|side| groups(&crossing.kinds, &crossing.counts_on(before, side)));
    let Setting { vessel, is_in_space, .. } = crossing.setting;
    let banks = Banks {
        left,
        right,
        boat: before.boat,
        vessel,
        is_in_space,
        rower: crossing.rower,
        voyage,
        seats: crossing.seats + u32::from(crossing.rower.is_some()),
        is_loaded: false,
        goal: [Side::Right, Side::Left]
            .into_iter()
            .find(|side| crossing.bank(crossing.goal, side.opposite()) == Counts::default()),
    };
    Scene {
        picture: Picture::Crossing(banks),
        caption: Some(crossing.setting.reword(caption)),
        scenery: crossing.scenery(),
    }
}

pub fn still(crossing: &CrossingStory, state: State) -> Scene {
    acted(crossing, state, None, state)
}
