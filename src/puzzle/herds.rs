//! How many animals there are of each kind.

/// In a forest. A crossing has a limit of its own.
pub const MOST_KINDS: usize = 6;

/// How many there are of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Herds(pub(crate) [u32; MOST_KINDS]);

impl Herds {
    /// The counts of the first few kinds, with 0 for the rest.
    pub(crate) fn new(counts: &[u32]) -> Self {
        Self(std::array::from_fn(|kind| counts.get(kind).copied().unwrap_or(0)))
    }

    pub(crate) fn total(self) -> u32 {
        self.0.iter().sum()
    }
}
