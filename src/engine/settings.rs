//! What the owner of a box chooses about its screens.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use crate::library::{Challenge, Listing, Preset};

const USUAL_REST: Duration = Duration::from_mins(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Game,
    Listen,
    Bedtime,
    Guess,
    Tale,
    Play,
    Watch,
    Race,
    SelfTest,
}

/// The numbers on the dials, by the name of their listing.
pub type Counts = BTreeMap<String, Vec<u32>>;

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the config")]
pub struct Settings {
    /// In pixels a second, and never zero.
    pub scroll_speed: u32,
    pub paging: bool,
    pub every_meal: bool,
    pub animate: bool,
    /// Whether a tale begins with its search, where that can be watched.
    pub watch: bool,
    pub sound: bool,
    /// Whether a box that nobody has pressed is heard too.
    pub attract_sound: bool,
    /// In percent. The box starts at the lower of the two, until a grown-up sets another.
    pub start_volume: u32,
    pub max_volume: u32,
    /// Their names. The first three are the players.
    pub children: Vec<String>,
    pub puzzles: Vec<Rc<Listing>>,
    /// `None` for the usual doors.
    pub modes: Option<Vec<Mode>>,
    pub starts_on_the_doors: bool,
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

impl Settings {
    /// The defaults, for a box that offers these puzzles.
    pub fn new(puzzles: Vec<Rc<Listing>>) -> Self {
        let mut start = Counts::new();
        for listing in &puzzles {
            if let Some(set) = listing.dials_with_start_key() {
                start.insert(listing.name.clone(), set.starts());
            }
        }
        Self {
            scroll_speed: 9,
            paging: false,
            every_meal: false,
            animate: true,
            watch: false,
            sound: false,
            attract_sound: false,
            start_volume: 40,
            max_volume: 80,
            children: Vec::new(),
            puzzles,
            modes: None,
            starts_on_the_doors: false,
            start,
            sleep_after: Some(Duration::from_mins(10)),
            return_after: None,
            attract_after: None,
            attract_for: Duration::from_mins(5),
            attract_again: None,
            complaint: None,
        }
    }

    /// From easy to hard, each with its listing.
    pub fn challenges(&self) -> Vec<(&Listing, &Challenge)> {
        let mut all = Vec::new();
        for listing in &self.puzzles {
            all.extend(listing.challenges.iter().map(|challenge| (listing.as_ref(), challenge)));
        }
        all.sort_by_key(|(_, challenge)| challenge.difficulty);
        all
    }

    pub fn challenge(&self, name: &str) -> Option<(&Listing, &Preset)> {
        let mut presets = self.challenges().into_iter().map(|(listing, it)| (listing, &it.preset));
        presets.find(|(_, preset)| preset.name() == name)
    }

    /// An exhibit saves nothing, and starts each visitor afresh.
    pub fn is_an_exhibit(&self) -> bool {
        self.return_after.is_some()
    }

    /// Tells tales from the start and for ever, and is dark between their rounds against burn-in.
    pub fn do_without_buttons(&mut self, is_rest_set: bool) {
        let rest = if is_rest_set { self.attract_again.unwrap_or_default() } else { USUAL_REST };
        (self.attract_after, self.attract_again) = (Some(Duration::ZERO), Some(rest));
        (self.sleep_after, self.return_after) = (Some(Duration::ZERO), None);
    }
}
