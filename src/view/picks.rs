//! Screens on which a child who cannot read picks by picture.

use super::example::Member;
use super::figure::{Figure, Group};
use super::hints::{Hints, List};
use super::scenery::{Scenery, Weather};
use crate::words::Message;

/// One entry of the main menu, as a whole picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DoorView {
    pub door: Door,
    pub list: List,
    /// While the picture moves.
    pub frame: Option<u32>,
    pub hints: Hints,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Door {
    pub figures: Vec<Figure>,
    /// The thing beside which the first of them stands.
    pub prop: Option<Figure>,
    pub scenery: Scenery,
}

impl Door {
    pub const FRAMES: u32 = 96;

    pub fn is_asleep(&self) -> bool {
        self.scenery.weather == Weather::Night
    }
}

/// Two to four cards side by side, one for each entry of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardsView {
    pub heading: Message,
    /// What a voice says, if that is not just the name of the picked card.
    pub spoken: Option<Vec<Message>>,
    pub cards: Vec<Card>,
    pub list: List,
    pub scenery: Scenery,
    /// Those who stand behind the cards, where there is room.
    pub company: Vec<Group>,
    pub hints: Hints,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub members: Vec<Member>,
    /// Whether it has been tried, and was wrong.
    pub is_crossed: bool,
}

impl From<Figure> for Card {
    fn from(figure: Figure) -> Self {
        Self { members: vec![figure.into()], is_crossed: false }
    }
}
