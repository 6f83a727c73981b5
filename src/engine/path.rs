//! The order of the path's stops, and the puzzle that each has.

use std::ops::Range;

use super::bookmark::Place;
use super::progress::{PLAYERS, Player, Progress, Stop};
use super::settings::Settings;
use crate::levels::album::ALBUM;
use crate::levels::lands::{LAST_LEVEL, LEVELS_TO_A_LAND};
use crate::levels::{Level, PATH};
use crate::story::cast::Kind;
use crate::words::Message;

/// The easiest challenges follow the second land, and each later land has those that are this much harder.
const DIFFICULTY_OF_A_LAND: u32 = 20;

/// The seeds that are set aside for each win of each player. Few levels try more than twenty.
const SEEDS_TO_A_WIN: u32 = 1000;

/// The animal that a player goes by.
pub fn animal(player: usize) -> Kind {
    ALBUM[player].kind()
}

/// A child's own name, or else that of the player's animal.
pub fn name(player: usize, settings: &Settings) -> Message {
    settings.children.get(player).map_or_else(|| animal(player).noun, Message::verbatim)
}

/// The stop at a place, if its player has come so far.
pub fn stop_at(place: Place, progress: &Progress, settings: &Settings) -> Option<Stop> {
    let stops = Stops::of(&progress.players[place.player], settings);
    stops.all.into_iter().take(stops.open).nth(place.stop)
}

/// The stops that a player may play, and then the rest of their land.
pub struct Stops {
    pub all: Vec<Stop>,
    /// How many may be opened. Only a level ever bars the way.
    pub open: usize,
}

impl Stops {
    pub fn of(player: &Player, settings: &Settings) -> Self {
        let (challenges, mut stops) = (settings.challenges(), Self { all: Vec::new(), open: 0 });
        for level in 1..=LAST_LEVEL {
            stops.all.push(Stop::Level(level));
            if level == player.level() {
                stops.open = stops.all.len();
            }
            if level.is_multiple_of(LEVELS_TO_A_LAND) {
                stops.all.push(Stop::Friend(level));
                if stops.open > 0 {
                    break;
                }
                let here = challenges.iter().filter(|(_, it)| {
                    2 + it.difficulty / DIFFICULTY_OF_A_LAND == level / LEVELS_TO_A_LAND
                });
                stops.all.extend(here.map(|(_, it)| Stop::Challenge(it.preset.name().into())));
            }
        }
        stops
    }

    /// The stops that are in sight with one of them: a land's levels and its friend, or the challenges after those.
    pub fn stretch(&self, stop: usize) -> Range<usize> {
        let begins = |&place: &usize| match self.all[place] {
            Stop::Level(level) => level % LEVELS_TO_A_LAND == 1,
            _ => matches!(self.all[place - 1], Stop::Friend(_)),
        };
        let start = (0..=stop).rev().find(begins).unwrap_or(0);
        start..(stop + 1..self.all.len()).find(begins).unwrap_or(self.all.len())
    }

    /// The level at a stop, or else the last before it.
    pub fn level_by(&self, stop: usize) -> u32 {
        let number = |stop: &Stop| if let Stop::Level(level) = *stop { Some(level) } else { None };
        self.all[..=stop].iter().rev().find_map(number).unwrap_or(1)
    }
}

/// A level of the path, with the first seed to try. Each win brings a new puzzle there.
pub fn level(number: u32, place: usize, player: &Player) -> Level {
    let own = (0..place).map(|_| SEEDS_TO_A_WIN).sum::<u32>();
    let to_a_round = (0..PLAYERS).map(|_| SEEDS_TO_A_WIN).sum();
    let seed = player.wins_at(number).wrapping_mul(to_a_round).wrapping_add(own);
    Level { kind: PATH.into(), number, seed, album: player.album() }
}
