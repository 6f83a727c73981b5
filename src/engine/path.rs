//! The order of the path's stops, and the puzzle that each has.

use super::progress::{LAST_LEVEL, Player, Stop};
use super::settings::Settings;
use crate::levels::album::ALBUM;
use crate::levels::{FAMILIES, HARDEST, Level};
use crate::story::cast::Kind;
use crate::view::Stone;
use crate::words::Message;

/// A challenge stands after the level that its difficulty gives, with this much to a level.
const DIFFICULTY_OF_A_LEVEL: u32 = 4;

/// Players are this far apart in their seeds, and so are the stops beyond the hardest level.
const SEEDS_TO_A_PLAYER: u32 = 100;
const SEEDS_TO_A_STOP: u32 = 1000;

/// The animal that a player goes by.
pub fn animal(player: usize) -> Kind {
    ALBUM[player].kind()
}

/// A child's own name, or else that of the player's animal.
pub fn name(player: usize, settings: &Settings) -> Message {
    settings.children.get(player).map_or_else(|| animal(player).noun, Message::verbatim)
}

/// The stops that a player may play, and then enough of the later ones to fill the display.
pub struct Stops {
    pub all: Vec<Stop>,
    /// How many may be played. A challenge never bars the way.
    pub open: usize,
}

impl Stops {
    pub fn of(player: &Player, settings: &Settings) -> Self {
        let (challenges, mut stops) = (settings.challenges(), Self { all: Vec::new(), open: 0 });
        for level in 1..=LAST_LEVEL {
            stops.all.push(Stop::Level(level));
            if level == player.level() {
                stops.open = stops.all.len();
            } else if stops.open > 0 && stops.all.len() >= stops.open + Stone::IN_SIGHT {
                break;
            }
            let here = challenges
                .iter()
                .filter(|(_, it)| 1 + it.difficulty / DIFFICULTY_OF_A_LEVEL == level);
            stops.all.extend(here.map(|(_, it)| Stop::Challenge(it.preset.name().into())));
        }
        stops
    }
}

/// The puzzle at a level of the path. Each win brings a new one there, of the other kind.
pub fn level(number: u32, place: usize, player: &Player) -> Level {
    let wins = player.wins_at(number);
    let own = (0..place).map(|_| SEEDS_TO_A_PLAYER).sum::<u32>()
        + number.saturating_sub(HARDEST) * SEEDS_TO_A_STOP;
    Level {
        kind: FAMILIES[usize::from(number % 2 == wins % 2)].into(),
        number: number.min(HARDEST),
        seed: own.wrapping_add(wins),
        album: player.album(),
    }
}
