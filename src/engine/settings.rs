//! What the owner of a box chooses about its screens.

use std::ops::RangeInclusive;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    Forest,
    Ferry,
    River,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Tale,
    Play,
    Watch,
    Race,
    SelfTest,
}

/// The numbers on the dials.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// Goats, wolves and lions.
    pub forest: [u32; 3],
    /// Chickens, wolves and seats.
    pub river: [u32; 3],
}

impl Counts {
    pub const FOREST: [RangeInclusive<u32>; 3] = [0..=9999, 0..=9999, 0..=9999];
    pub const RIVER: [RangeInclusive<u32>; 3] = [0..=999, 0..=999, 1..=9];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// In pixels a second, and never zero.
    pub scroll_speed: u32,
    pub paging: bool,
    pub every_meal: bool,
    /// Whether every forest tale begins with the frontier's advance.
    pub watch: bool,
    pub puzzles: Vec<Exhibit>,
    pub modes: Vec<Mode>,
    pub start: Counts,
    pub sleep_after: Option<Duration>,
    pub return_after: Option<Duration>,
    pub attract_after: Option<Duration>,
    pub attract_for: Duration,
    /// The rest between two rounds of the attract mode.
    pub attract_again: Option<Duration>,
    /// What is wrong with the config file. The box then shows this and nothing else.
    pub complaint: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scroll_speed: 9,
            paging: false,
            every_meal: false,
            watch: false,
            puzzles: vec![Exhibit::Forest, Exhibit::Ferry, Exhibit::River],
            modes: vec![Mode::Tale, Mode::Play, Mode::Watch, Mode::Race, Mode::SelfTest],
            start: Counts { forest: [17, 55, 6], river: [3, 3, 2] },
            sleep_after: Some(Duration::from_mins(10)),
            return_after: None,
            attract_after: None,
            attract_for: Duration::from_mins(5),
            attract_again: None,
            complaint: None,
        }
    }
}
