//! Anyone or anything that has a picture.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// Anyone or anything that has a picture, by its name in the art files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure(pub &'static str);

impl Figure {
    /// The letters and digits that have a picture. Anybody who has no other gets one of these.
    pub const BADGES: &str = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    pub fn badge(letter: char) -> Option<Self> {
        Self::BADGES
            .find(letter.to_ascii_uppercase())
            .map(|place| Self(&Self::BADGES[place..=place]))
    }

    /// A figure's name must last for ever, so each is made only once, however often a file is read.
    pub(super) fn named(name: String) -> Self {
        static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let name = names.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
        names.insert(name);
        Self(name)
    }

    /// A person with another skin and hair. Each is a word of `art/colours.txt`, or empty for the usual.
    #[must_use]
    pub fn with_looks(self, skin: &str, hair: &str) -> Self {
        Self::named(format!("{}:{skin}:{hair}", self.0))
    }

    /// The figure as it was drawn, and its skin and its hair, if it has been given looks.
    pub fn looks(self) -> Option<(Self, [&'static str; 2])> {
        let (drawn, looks) = self.0.split_once(':')?;
        Some((Self(drawn), looks.split_once(':')?.into()))
    }
}

/// Some animals or things of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub figure: Figure,
    pub count: u32,
}

impl Group {
    /// Several groups as one. It is a crowd, unless all who are there are of one kind.
    pub fn all_of(groups: &[Self]) -> Self {
        let count = groups.iter().map(|group| group.count).sum();
        let only = groups.iter().find(|group| group.count == count);
        Self { figure: only.map_or(Figure("crowd"), |group| group.figure), count }
    }
}

impl From<Figure> for Group {
    fn from(figure: Figure) -> Self {
        Self { figure, count: 1 }
    }
}
