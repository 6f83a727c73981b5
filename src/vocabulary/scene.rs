//! Pictures, as who is where.

use super::Message;

/// Anyone or anything that has a picture, by its name in the art files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure(pub &'static str);

/// Some animals or things of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub figure: Figure,
    pub count: u32,
}

/// A bank, as the picture has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub picture: Picture,
    /// The picture in words, unless the words beside it say the same.
    pub caption: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// How many there are of each kind.
    Herds(Vec<Group>),
    /// Who eats whom, and what it becomes.
    Meal {
        eater: Figure,
        food: Figure,
        becomes: Figure,
    },
    Crossing(Banks),
}

/// Two banks and a boat. Both banks list every kind, in the same order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banks {
    pub left: Vec<Group>,
    pub right: Vec<Group>,
    pub boat: Side,
    /// Whether somebody who is no passenger sits in the boat.
    pub has_rower: bool,
}

/// A search's progress among states that are mixtures of three things.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub corners: [Figure; 3],
    /// The corners of the region that has been reached, each as its counts of the three.
    pub region: [[u32; 3]; 3],
    /// Every state of the region while they are few, and otherwise none.
    pub states: Vec<[u32; 3]>,
    /// How far the search has come.
    pub step: Message,
    /// How many states it has met, and what they are called.
    pub reached: u64,
    pub noun: Message,
}
