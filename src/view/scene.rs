//! Pictures, as who is where and what they do.
//!
//! A scene holds the state before its action. Its frame 0 shows that state, and any frame from
//! [`frames`](Picture::frames) on shows the state after.

use std::time::Duration;

use super::effect::Effect;
use super::example::{Example, Vessel};
use super::figure::{Figure, Group};
use super::hints::Button;
use super::scenery::Scenery;
use crate::puzzle::Side;
use crate::words::Message;

pub const FRAME_TIME: Duration = Duration::from_millis(25);

/// A display with no colour shows one frame in so many, which a 100 kHz bus keeps up with.
pub const SLOW_STEP: u32 = 3;

/// A frame number that is past the end of every action.
pub const AFTERWARDS: u32 = u32::MAX;

/// The frames of a celebration.
pub const CHEER_FRAMES: u32 = 96;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub picture: Picture,
    /// How the picture ends, in words, unless the words beside it say the same.
    pub caption: Option<Message>,
    pub scenery: Scenery,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    Clearing(Clearing),
    Crossing(Banks),
    /// A few of these jump for joy.
    Cheer(Figure),
    /// Each group in pairs, with any odd one out.
    Pairs(Vec<Group>),
    /// Two counts and their sum, while the second turns into the first.
    Sum(Group, Group),
    /// What each kind counts in a sum.
    Weights(Vec<(Figure, i64)>),
    /// This one imagines a picture that never comes true, and then thinks better of it.
    Daydream(Figure, Box<Picture>),
    /// This one wonders, and then a lamp lights up over its head.
    Idea(Figure),
    Example(Example),
    Party(Party),
    /// The guide shows something.
    Guide(Figure, Sign),
    /// A forest's rule.
    Card(MealCard),
}

/// Friends who stand together, or a forest's animals on the chairs that they are to fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub guests: Vec<Group>,
    pub chairs: Option<u32>,
    pub effect: Option<Effect>,
}

impl Party {
    pub fn size(&self) -> u32 {
        self.guests.iter().map(|group| group.count).sum()
    }

    pub fn empty_chairs(&self) -> u32 {
        self.chairs.unwrap_or(0).saturating_sub(self.size())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// By its name in the art files.
    Picture(&'static str),
    /// These must run out.
    Gone(Vec<Figure>),
    /// In its place on the box.
    Button(Button),
}

impl Picture {
    pub const SUM_FRAMES: u32 = 42;

    /// The frames for which a dreamer shakes its head, after what it has imagined.
    pub const WAKING_FRAMES: u32 = 36;

    /// The frames for which one wonders before an idea, and those of the whole picture.
    pub const WONDERING_FRAMES: u32 = 42;
    pub const IDEA_FRAMES: u32 = 90;

    /// How long its action lasts. A still has no frames.
    pub fn frames(&self) -> u32 {
        match self {
            Self::Clearing(clearing) => clearing.actions.iter().map(Action::frames).sum(),
            Self::Crossing(banks) => banks.frames(),
            Self::Party(party) if party.empty_chairs() > 0 => 0,
            Self::Cheer(_) | Self::Party(_) => CHEER_FRAMES,
            Self::Pairs(_) | Self::Weights(_) | Self::Card(_) | Self::Guide(..) => 0,
            Self::Sum(_, second) => Self::SUM_FRAMES * second.count.min(2),
            Self::Daydream(_, imagined) => imagined.frames() + Self::WAKING_FRAMES,
            Self::Idea(_) => Self::IDEA_FRAMES,
            Self::Example(_) => Example::FRAMES,
        }
    }

    /// With nothing to say of it.
    pub fn uncaptioned(self) -> Scene {
        self.set_in(Scenery::default())
    }

    pub fn set_in(self, scenery: Scenery) -> Scene {
        Scene { picture: self, caption: None, scenery }
    }

    /// Everybody who is in it.
    pub fn company(&self) -> Vec<Group> {
        let mut groups = match self {
            Self::Clearing(clearing) => clearing.herds.clone(),
            Self::Crossing(banks) => {
                let rower = banks.rower.map(|figure| Group { figure, count: 1 });
                rower.into_iter().chain(banks.everyone()).collect()
            }
            _ => Vec::new(),
        };
        groups.retain(|group| group.count > 0);
        groups
    }
}

/// A place among trees where animals meet, with the count of each kind under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clearing {
    /// Empty if the counts do not matter.
    pub herds: Vec<Group>,
    /// One after another.
    pub actions: Vec<Action>,
}

/// `after` has the count of each herd once the action is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The eater creeps up on its food, there is a puff, and `becomes` stands there.
    Meal { eater: Figure, food: Figure, becomes: Figure, after: Vec<u32> },
    /// Two walk up to each other, there is a puff, and nobody or two stand there.
    Meeting { pair: [Figure; 2], becomes: Vec<Figure>, after: Vec<u32> },
    /// Many meals: these run by while the counts race on.
    Rush { runners: Vec<Figure>, after: Vec<u32> },
    /// This one looks for somebody who is not there.
    Search(Figure),
}

impl Action {
    /// The frames of a meal at which the puff begins, and at which it has cleared.
    pub const PUFF: u32 = 33;
    pub const REVEAL: u32 = 48;

    pub fn frames(&self) -> u32 {
        match self {
            Self::Meal { .. } | Self::Meeting { .. } => 72,
            Self::Rush { .. } | Self::Search(_) => 54,
        }
    }
}

/// Two banks and a boat. Both banks list every kind, in the same order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banks {
    pub left: Vec<Group>,
    pub right: Vec<Group>,
    pub boat: Side,
    pub vessel: Vessel,
    /// With the rower's.
    pub seats: u32,
    /// Whether the banks are two planets.
    pub is_in_space: bool,
    /// Somebody who is no passenger, and stays in the boat.
    pub rower: Option<Figure>,
    pub voyage: Option<Voyage>,
    /// Whether the voyage's load is aboard already, as it is in a game.
    pub is_loaded: bool,
    /// The bank that everybody must reach, unless some are to end on each.
    pub goal: Option<Side>,
}

impl Banks {
    /// The frames that boarding takes, and landing too.
    pub const BOARDING: u32 = 15;

    pub fn frames(&self) -> u32 {
        match self.voyage {
            None => 0,
            Some(_) if self.is_loaded => 78,
            Some(_) => 132,
        }
    }

    pub fn on(&self, side: Side) -> &[Group] {
        if side == Side::Left { &self.left } else { &self.right }
    }

    /// Each kind, on both banks together.
    pub fn everyone(&self) -> impl Iterator<Item = Group> {
        self.left
            .iter()
            .zip(&self.right)
            .map(|(left, right)| Group { count: left.count + right.count, ..*left })
    }
}

/// The eater and its food, and who stands in their place afterwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MealCard {
    pub pair: [Figure; 2],
    pub becomes: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Voyage {
    /// So many of each kind board, cross and land.
    Trip(Vec<u32>),
    /// The boat plies to and fro with two loads, until the left bank has these counts. The boat
    /// is then at the bank `boat`.
    Shuttle { loads: [Vec<u32>; 2], left: Vec<u32>, boat: Side },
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
