//! What is open on the box, as plain data.
//!
//! The engine reads a description off its screens, and can open the screens that one describes.
//! A description may come from a link, so nothing in it is trusted.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::game::Game;
use crate::levels::{Inventor, Level};
use crate::library::{Exhibit, Preset, Setup};
use crate::text_file::quote;
use crate::words::Message;

/// The default describes the main menu.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Description {
    pub purpose: Purpose,
    /// The exhibit's name. Without one, the box is at the menu of puzzles for that purpose.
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
}

/// Which of an exhibit's puzzles is meant. A preset or a challenge goes by its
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
    /// It belongs to no exhibit.
    Level(Level),
}

/// Why a description leads to no game.
pub enum NoGame {
    /// The description names something that the box does not have. The text says what.
    Unknown(String),
    /// The counts fit the dials, but make no puzzle. The box shows this message for them.
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only the page reads it"))]
    Objection(Message),
}

impl Description {
    /// The menu that lists the puzzles for a purpose.
    pub fn menu(purpose: Purpose) -> Self {
        Self { purpose, ..Self::default() }
    }

    /// What a menu's entry for a puzzle opens.
    pub fn entry(purpose: Purpose, exhibit: &Exhibit, variant: Variant) -> Self {
        let is_started = variant != Variant::Usual || matches!(exhibit.setup, Setup::Single(_));
        Self { purpose, puzzle: Some(exhibit.name.clone()), variant, is_started, ..Self::default() }
    }

    /// The puzzle that is meant. A level is invented for this, which takes a moment.
    pub fn exhibit(&self, settings: &Settings) -> Result<Option<Rc<Exhibit>>, String> {
        if let Variant::Level(level) = &self.variant {
            return Ok(Some(Rc::new(Inventor::new(level)?.finish().exhibit()?)));
        }
        let Some(name) = &self.puzzle else { return Ok(None) };
        match settings.puzzles.iter().find(|exhibit| exhibit.name == *name) {
            Some(exhibit) => Ok(Some(Rc::clone(exhibit))),
            None => Err(format!("there is no puzzle {}", quote(name))),
        }
    }

    /// Makes the moves in a game that is at its start.
    pub fn make_moves(&self, game: &mut dyn Game) -> Result<(), String> {
        if !matches!(self.purpose, Purpose::Play | Purpose::Game) && !self.moves.is_empty() {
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
    /// The preset or the challenge that this names, if the exhibit has it.
    pub fn preset<'a>(&self, exhibit: &'a Exhibit) -> Option<&'a Preset> {
        match (self, &exhibit.setup) {
            (Self::Preset(name), Setup::Presets { presets, .. }) => {
                presets.iter().find(|preset| preset.name() == name)
            }
            (Self::Challenge(name), _) => {
                let mut presets = exhibit.challenges.iter().map(|challenge| &challenge.preset);
                presets.find(|preset| preset.name() == name)
            }
            _ => None,
        }
    }

    /// The game at its start.
    pub fn game(&self, exhibit: &Exhibit) -> Result<Box<dyn Game>, NoGame> {
        let puzzle = quote(&exhibit.name);
        let lacks = |what: String| NoGame::Unknown(format!("the puzzle {puzzle} has no {what}"));
        let preset = self.preset(exhibit).map(|preset| preset.game.duplicate());
        match (self, &exhibit.setup) {
            (Self::Usual | Self::Level(_), _) => {
                exhibit.usual_game().ok_or_else(|| lacks("usual game".into()))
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
