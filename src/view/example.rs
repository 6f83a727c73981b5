//! A rule of a crossing, shown by what it forbids and what it allows.

use super::figure::Figure;

/// Somebody in a picture, with the numbers that the rules give them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub figure: Figure,
    /// Set if the figure stands for several.
    pub count: Option<u32>,
    pub minutes: Option<u32>,
    /// Whether the minutes are shown as blocks, for a child who cannot add.
    pub has_blocks: bool,
    pub weight: Option<u32>,
    /// Whether this is one of the few who can row, or carry the lantern.
    pub is_rower: bool,
}

impl From<Figure> for Member {
    fn from(figure: Figure) -> Self {
        Self {
            figure,
            count: None,
            minutes: None,
            has_blocks: false,
            weight: None,
            is_rower: false,
        }
    }
}

/// What goes to and fro between two banks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vessel {
    Boat,
    Raft,
    Canoe,
    Ship,
    Rocket,
    /// The travellers walk over a bridge, and carry it.
    Lantern,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Example {
    /// Empty if the rule forbids nothing.
    pub wrong: Vec<Member>,
    pub right: Vec<Member>,
    /// What they stand on, if not on the ground.
    pub vessel: Option<Vessel>,
    /// Whether the wrong ones are only worse, so that they get one star and the right ones three.
    pub is_scored: bool,
    /// What the boat bears, and how long the right ones take.
    pub most_weight: Option<u32>,
    pub minutes: Option<u32>,
}

impl Example {
    /// The wrong ones jostle and are crossed out, and then the right ones come and get their tick.
    pub const CROSSED: u32 = 30;
    pub const RIGHT_ONES: u32 = 48;
    pub const FRAMES: u32 = 72;

    /// Neither side has more members than this.
    pub const MOST: usize = 4;
}
