//! A kind of puzzle as the box offers it: its place in the menu, its dials and its challenges.

use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::game::Game;
use crate::view::{Figure, OwnPicture};
use crate::words::Message;

pub struct Listing {
    /// As the config and the saved counts spell it.
    pub name: String,
    /// Its entry in the menu.
    pub label: Message,
    pub setup: Setup,
    pub challenges: Vec<Challenge>,
    /// Whether its games have a [`replay`](Game::replay).
    pub is_watchable: bool,
    pub guessing: Option<Guessing>,
    /// Those that a host must load.
    pub pictures: Vec<OwnPicture>,
    /// Those of the animals or the travellers, if a user wrote them.
    pub names: Vec<String>,
    /// Whether it is from one of the family's own files.
    pub is_own: bool,
    /// The text of a file with its usual game, if there is one.
    pub file: Option<String>,
}

/// What a puzzle offers for guessing who will be left.
pub struct Guessing {
    /// For small counts.
    pub dials: Rc<DialSet>,
    pub winners: fn(&[u32]) -> Winners,
}

/// Each dial whose animal a best solution leaves, with that solution's moves.
pub type Winners = Vec<(usize, Vec<usize>)>;

/// How a visitor chooses one puzzle of the kind.
pub enum Setup {
    Dials(Rc<DialSet>),
    /// There is nothing to choose.
    Single(Box<dyn Game>),
    /// A menu, with its screen's name and its title.
    Presets {
        screen: &'static str,
        title: Message,
        presets: Vec<Preset>,
    },
}

/// The counts screen, the config's `start_` key and the saved counts all follow from this.
pub struct DialSet {
    /// The screen's name in `sim --json`.
    pub screen: &'static str,
    pub dials: Vec<Dial>,
    /// The game that some counts make, or why they make none.
    pub game: Box<MakeGame>,
    /// What `game` asks of the counts, to complete the config's error "start_... needs".
    pub requirement: &'static str,
    /// Whether the config has a `start_` key for it. A file has its own starting counts instead.
    pub has_start_key: bool,
}

type MakeGame = dyn Fn(&[u32]) -> Result<Box<dyn Game>, Message>;

pub struct Dial {
    /// As the config's errors call it.
    pub name: String,
    pub noun: Message,
    pub figure: Figure,
    pub range: RangeInclusive<u32>,
    pub start: u32,
}

/// A puzzle that comes ready-made.
pub struct Preset {
    pub label: Message,
    pub game: Box<dyn Game>,
}

/// A preset for Play and for the attract mode.
pub struct Challenge {
    /// The challenges of all listings are listed together, the lowest difficulty first.
    pub difficulty: u32,
    pub preset: Preset,
}

impl DialSet {
    pub fn starts(&self) -> Vec<u32> {
        self.dials.iter().map(|dial| dial.start).collect()
    }

    /// `None` if the counts make no game.
    pub fn preset(&self, label: &'static str, counts: &[u32]) -> Option<Preset> {
        Some(Preset { label: Message::new(label), game: (self.game)(counts).ok()? })
    }

    /// Whether there is a count for each dial, and each is in its range.
    pub fn allows(&self, counts: &[u32]) -> bool {
        counts.len() == self.dials.len()
            && self.dials.iter().zip(counts).all(|(dial, count)| dial.range.contains(count))
    }
}

impl Preset {
    /// As a link spells it. It is the key of its label, which words files keep stable.
    pub fn name(&self) -> &'static str {
        self.label.key
    }
}

impl Challenge {
    /// Each preset that could be made, with its difficulty.
    pub fn list(presets: impl IntoIterator<Item = (u32, Option<Preset>)>) -> Vec<Self> {
        let challenge =
            |(difficulty, preset): (_, Option<_>)| Some(Self { difficulty, preset: preset? });
        presets.into_iter().filter_map(challenge).collect()
    }
}

impl Listing {
    /// With no challenges, and nothing to watch or to guess.
    pub fn new(name: &str, label: Message, setup: Setup) -> Self {
        Self {
            name: name.into(),
            label,
            setup,
            challenges: Vec::new(),
            is_watchable: false,
            guessing: None,
            pictures: Vec::new(),
            names: Vec::new(),
            is_own: false,
            file: None,
        }
    }

    pub fn dials(&self) -> Option<&DialSet> {
        match &self.setup {
            Setup::Dials(dials) => Some(dials),
            Setup::Single(_) | Setup::Presets { .. } => None,
        }
    }

    /// Its dials, if the config has a `start_` key for them.
    pub fn dials_with_start_key(&self) -> Option<&DialSet> {
        self.dials().filter(|dials| dials.has_start_key)
    }

    /// The game that needs no choice to be made.
    pub fn usual_game(&self) -> Option<Box<dyn Game>> {
        match &self.setup {
            Setup::Dials(set) => (set.game)(&set.starts()).ok(),
            Setup::Single(game) => Some(game.duplicate()),
            Setup::Presets { presets, .. } => presets.first().map(|preset| preset.game.duplicate()),
        }
    }
}

/// No two listings share a name.
impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Listing {}

impl fmt::Debug for Listing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}
