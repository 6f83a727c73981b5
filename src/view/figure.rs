//! Anyone or anything that has a picture.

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
