//! A game as it is played by picture: who can be picked, and what stops a load.

use serde::{Deserialize, Serialize};

use super::example::Member;
use super::figure::{Figure, Group};
use super::passage::Passage;
use super::scene::{MealCard, Scene};
use crate::puzzle::Side;
use crate::words::Message;

/// What a player handles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// A move is made by putting some of these into the boat.
    Travellers(Travellers),
    /// A card for each move, and the counts to reach if there are any.
    Meals { cards: Vec<MealCard>, goal: Vec<Group> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Travellers {
    /// For each kind, in the order of the banks.
    pub members: Vec<Member>,
    pub names: Vec<Message>,
    /// The label of the pick that sends them across.
    pub departure: Message,
    pub seats: u32,
    pub most_weight: Option<u32>,
}

/// Why a load may not cross.
pub struct Refused {
    pub why: Passage,
    pub alarm: Alarm,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Alarm {
    /// The bank on which a rule would be broken. With none, the boat does not leave.
    pub bank: Option<Side>,
    /// The kinds that would break it.
    pub kinds: Vec<usize>,
}

impl Alarm {
    /// The boat goes over, the alarm is raised, and the boat comes back.
    pub const RAISED: u32 = 27;
    pub const OVER: u32 = 81;
    pub const FRAMES: u32 = Self::OVER + Self::RAISED;
}

/// What the marker can stand on. A number is that of a kind or of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Ashore(usize),
    Aboard(usize),
    Boat,
    Move(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub scene: Scene,
    /// While the scene's move, or the alarm, is being acted.
    pub frame: Option<u32>,
    pub alarm: Option<Alarm>,
    pub pieces: Pieces,
    /// How many of each kind are in the boat. The scene still has them on their bank.
    pub load: Vec<u32>,
    /// One for each of the list's entries that is no icon.
    pub targets: Vec<Target>,
    /// Those that a hint points at.
    pub hinted: Vec<Target>,
    /// The score so far as a bare number, and the one that earns three stars.
    pub points: usize,
    pub aim: Option<usize>,
    /// Whether the aim is a number of chairs to fill.
    pub has_chairs: bool,
    /// Whether the score and the aim are shown as things and not as digits, for a child who cannot add.
    pub is_gentle: bool,
    /// Who is to move, when two play together.
    pub turn: Option<Figure>,
}
