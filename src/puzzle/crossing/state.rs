//! Who is where. Counts are given for each kind of traveller, in order.

use crate::puzzle::side::Side;

pub const MOST_KINDS: usize = 12;

pub type Counts = [u16; MOST_KINDS];

/// Who is on the left bank, and where the boat is. Everybody else is on the right bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub left: Counts,
    pub boat: Side,
    /// The minutes that have passed, if the crossing has a deadline, and otherwise 0.
    pub spent: u16,
}

impl State {
    pub fn new(left: Counts, boat: Side) -> Self {
        Self { left, boat, spent: 0 }
    }
}

/// How many of each kind cross at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load(pub [u8; MOST_KINDS]);

impl Load {
    pub fn size(self) -> u32 {
        self.0.iter().map(|&count| u32::from(count)).sum()
    }
}

/// The counts of the first few kinds, with 0 for the rest. Each must fit the type.
pub fn padded<N: TryFrom<u32> + Default>(counts: &[u32]) -> [N; MOST_KINDS] {
    std::array::from_fn(|kind| {
        counts.get(kind).and_then(|&n| n.try_into().ok()).unwrap_or_default()
    })
}
