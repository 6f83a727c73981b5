//! What is open on the box, as plain data.
//!
//! The engine makes a bookmark from its screens, and can open the screens that one stands for.
//! A bookmark may come from a link, so nothing in it is trusted.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::game::Game;
use crate::levels::{Inventor, Level};
use crate::library::{Listing, Preset, Setup};
use crate::text_file::quote;
use crate::words::Message;

/// The default describes the main menu.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub purpose: Purpose,
    /// The listing's name. Without one, the box is at the menu of puzzles for that purpose.
    pub puzzle: Option<String>,
    pub variant: Variant,
    /// Whether the visitor has gone on from the puzzle's dials or its list of presets.
    pub is_started: bool,
    /// The visitor's own moves, in the numbering of [`Game::play`].
    pub moves: Vec<usize>,
    /// Where on the path the game counts. A link has no place, and counts for nobody.
    #[serde(default)]
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub player: usize,
    /// Among the path's stops, from 0.
    pub stop: usize,
    /// The second player, who takes every other turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<usize>,
}

/// What is done with a puzzle once it is set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    #[default]
    Tale,
    Watch,
    Play,
    Race,
    /// Played on the path.
    Game,
    Guess,
    Listen,
}

/// Which of a listing's puzzles is meant. A preset or a challenge goes by its
/// [name](Preset::name), which stays the same when the lists change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    /// The one that needs no choice to be made.
    #[default]
    Usual,
    Counts(Vec<u32>),
    Preset(String),
    Challenge(String),
    /// It belongs to no listing.
    Level(Level),
}

/// Why a bookmark leads to no game.
pub enum NoGame {
    /// The bookmark names something that the box does not have. The text says what.
    Unknown(String),
    /// The counts fit the dials, but make no puzzle. The box shows this message for them.
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only the page reads it"))]
    Objection(Message),
}

impl Bookmark {
    /// The menu that lists the puzzles for a purpose.
    pub fn menu(purpose: Purpose) -> Self {
        Self { purpose, ..Self::default() }
    }

    /// What a menu's entry for a puzzle opens.
    pub fn entry(purpose: Purpose, listing: &Listing, variant: Variant) -> Self {
        let is_started = variant != Variant::Usual || matches!(listing.setup, Setup::Single(_));
        Self { purpose, puzzle: Some(listing.name.clone()), variant, is_started, ..Self::default() }
    }

    /// The puzzle that is meant. A level is invented for this, which takes a moment.
    pub fn listing(&self, settings: &Settings) -> Result<Option<Rc<Listing>>, String> {
        if let Variant::Level(level) = &self.variant {
            return Ok(Some(Rc::new(Inventor::new(level)?.finish().listing()?)));
        }
        let Some(name) = &self.puzzle else { return Ok(None) };
        match settings.puzzles.iter().find(|listing| listing.name == *name) {
            Some(listing) => Ok(Some(Rc::clone(listing))),
            None => Err(format!("there is no puzzle {}", quote(name))),
        }
    }

    /// Makes the moves in a game that is at its start.
    pub fn make_moves(&self, game: &mut dyn Game) -> Result<(), String> {
        if !matches!(self.purpose, Purpose::Play | Purpose::Game | Purpose::Listen)
            && !self.moves.is_empty()
        {
            return Err("only a game can have moves".into());
        }
        for (number, &step) in (1..).zip(&self.moves) {
            if game.is_solved() || game.play(step).is_err() {
                return Err(format!("move {number} is against the rules"));
            }
        }
        Ok(())
    }
}

impl Variant {
    /// The preset or the challenge that this names, if the listing has it.
    pub fn preset<'a>(&self, listing: &'a Listing) -> Option<&'a Preset> {
        match (self, &listing.setup) {
            (Self::Preset(name), Setup::Presets { presets, .. }) => {
                presets.iter().find(|preset| preset.name() == name)
            }
            (Self::Challenge(name), _) => {
                let mut presets = listing.challenges.iter().map(|challenge| &challenge.preset);
                presets.find(|preset| preset.name() == name)
            }
            _ => None,
        }
    }

    /// The game at its start.
    pub fn game(&self, listing: &Listing) -> Result<Box<dyn Game>, NoGame> {
        let puzzle = quote(&listing.name);
        let lacks = |what: String| NoGame::Unknown(format!("the puzzle {puzzle} has no {what}"));
        let preset = self.preset(listing).map(|preset| preset.game.duplicate());
        match (self, &listing.setup) {
            (Self::Usual | Self::Level(_), _) => {
                listing.usual_game().ok_or_else(|| lacks("usual game".into()))
            }
            (Self::Counts(counts), Setup::Dials(set)) if set.allows(counts) => {
                (set.game)(counts).map_err(NoGame::Objection)
            }
            (Self::Counts(_), _) => {
                Err(NoGame::Unknown(format!("the counts do not suit {puzzle}")))
            }
            (Self::Preset(name), _) => {
                preset.ok_or_else(|| lacks(format!("preset {}", quote(name))))
            }
            (Self::Challenge(name), _) => {
                preset.ok_or_else(|| lacks(format!("challenge {}", quote(name))))
            }
        }
    }
}
