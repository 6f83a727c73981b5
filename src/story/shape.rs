//! The shapes that a plot can take. A shape gives the hero a reason to care.

/// The keys of a shape's sentences.
pub struct Shape {
    pub wish: &'static str,
    /// What makes the temptation tempting.
    pub urge: &'static str,
    /// The moment at which the wish is most in doubt.
    pub turn: &'static str,
    pub turn_comes: Turn,
    /// The wish answered.
    pub answer: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// A low point, which the idea ends.
    BeforeTheIdea,
    /// A last scare, which the last move ends.
    BeforeTheLastMove,
}

/// The shape whose keys all begin with a prefix.
macro_rules! shape {
    ($prefix:literal, $turn_comes:ident) => {
        Shape {
            wish: concat!($prefix, "-wish"),
            urge: concat!($prefix, "-urge"),
            turn: concat!($prefix, "-turn"),
            turn_comes: Turn::$turn_comes,
            answer: concat!($prefix, "-answer"),
        }
    };
}

pub const OF_FORESTS: [Shape; 4] = [
    shape!("plot-forest-party", BeforeTheLastMove),
    shape!("plot-forest-promise", BeforeTheIdea),
    shape!("plot-forest-winter", BeforeTheLastMove),
    shape!("plot-forest-quarrel", BeforeTheIdea),
];

/// The first two need no company, so they suit one or two travellers too.
pub const OF_CROSSINGS: [Shape; 4] = [
    shape!("plot-crossing-party", BeforeTheLastMove),
    shape!("plot-crossing-storm", BeforeTheLastMove),
    shape!("plot-crossing-promise", BeforeTheIdea),
    shape!("plot-crossing-quarrel", BeforeTheIdea),
];

/// For a forest that has a goal, or meals that are no devouring.
pub const OF_MEETINGS: [Shape; 2] =
    [shape!("plot-meeting-nap", BeforeTheIdea), shape!("plot-meeting-painting", BeforeTheLastMove)];
