//! What each player has won. Nothing in it depends on a date.

use serde::{Deserialize, Serialize};

use crate::levels::album::{ALBUM, AT_FIRST};
use crate::view::MOST_STARS;

pub const PLAYERS: usize = 3;

/// The path ends here, so that the saved file has a limit.
pub const LAST_LEVEL: u32 = 9999;

/// So many stars bring one animal into the album.
const STARS_TO_AN_ANIMAL: u32 = 3;

/// A place on the path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// From 1.
    Level(u32),
    /// By its name.
    Challenge(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub players: [Player; PLAYERS],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// For each level that has been finished, from the first: its best stars, and how often it was won.
    levels: Vec<(u32, u32)>,
    /// The name of each challenge that has been finished, and its best stars, in the order of the names.
    challenges: Vec<(String, u32)>,
    /// How often this player has been forgotten. Of two copies, the one with more is the newer.
    forgotten: u32,
}

impl Progress {
    /// Whether playing could have led to this.
    pub fn is_in_range(&self) -> bool {
        self.players.iter().all(|player| {
            player.levels.len() <= LAST_LEVEL as usize
                && player.all_stars().all(|stars| (1..=MOST_STARS).contains(&stars))
        })
    }

    /// Takes in all that another copy has won, and whom it has forgotten.
    pub fn merge(&mut self, other: Self) {
        for (own, other) in self.players.iter_mut().zip(other.players) {
            if other.forgotten > own.forgotten {
                *own = other;
            } else if other.forgotten == own.forgotten {
                for (own, other) in own.levels.iter_mut().zip(&other.levels) {
                    *own = (own.0.max(other.0), own.1.max(other.1));
                }
                own.levels.extend(other.levels.into_iter().skip(own.levels.len()));
                for (name, stars) in other.challenges {
                    own.record(&Stop::Challenge(name), stars);
                }
            }
        }
    }
}

impl Player {
    fn all_stars(&self) -> impl Iterator<Item = u32> {
        self.levels.iter().map(|it| it.0).chain(self.challenges.iter().map(|it| it.1))
    }

    pub fn stars(&self) -> u32 {
        self.all_stars().sum()
    }

    /// How many of the album's animals the stars have brought.
    pub fn album(&self) -> usize {
        ALBUM.len().min(AT_FIRST + (self.stars() / STARS_TO_AN_ANIMAL) as usize)
    }

    /// The first level that is not finished, or else the last.
    pub fn level(&self) -> u32 {
        u32::try_from(self.levels.len() + 1).map_or(LAST_LEVEL, |next| next.min(LAST_LEVEL))
    }

    fn at_level(&self, level: u32) -> (u32, u32) {
        self.levels.get((level as usize).wrapping_sub(1)).copied().unwrap_or_default()
    }

    pub fn wins_at(&self, level: u32) -> u32 {
        self.at_level(level).1
    }

    pub fn stars_at(&self, stop: &Stop) -> u32 {
        match stop {
            Stop::Level(level) => self.at_level(*level).0,
            Stop::Challenge(name) => {
                self.challenges.iter().find(|it| it.0 == *name).map_or(0, |it| it.1)
            }
        }
    }

    /// Fewer stars than before take nothing away.
    pub fn record(&mut self, stop: &Stop, stars: u32) {
        let stars = stars.max(self.stars_at(stop));
        match stop {
            Stop::Level(level) => {
                let (place, wins) = ((*level as usize).wrapping_sub(1), self.wins_at(*level));
                if place == self.levels.len() {
                    self.levels.push((stars, 1));
                } else if let Some(won) = self.levels.get_mut(place) {
                    *won = (stars, wins.saturating_add(1));
                }
            }
            Stop::Challenge(name) => {
                self.challenges.retain(|(other, _)| other != name);
                self.challenges.push((name.clone(), stars));
                self.challenges.sort();
            }
        }
    }

    pub fn forget(&mut self) {
        *self = Self { forgotten: self.forgotten.saturating_add(1), ..Self::default() };
    }
}
