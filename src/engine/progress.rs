//! What each player has won. Nothing in it depends on a date.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::levels::album::{ALBUM, AT_FIRST};
use crate::levels::lands::LAST_LEVEL;
use crate::view::MOST_STARS;

pub const PLAYERS: usize = 3;

/// So many stars bring one animal into the album.
const STARS_TO_AN_ANIMAL: u32 = 3;

/// A place on the path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// From 1.
    Level(u32),
    /// By its name.
    Challenge(String),
    /// Who waits after the level with this number.
    Friend(u32),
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
    /// The reasons of the ideas that have been found, in the order of their names.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    ideas: BTreeSet<String>,
    /// Each level beyond this player's own that was won together with another, and its best stars, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ahead: Vec<(u32, u32)>,
}

impl Progress {
    /// Whether playing could have led to this.
    pub fn is_in_range(&self) -> bool {
        self.players.iter().all(|player| {
            player.levels.len() <= LAST_LEVEL as usize
                && player.ahead.is_sorted_by(|one, next| one.0 < next.0)
                && player.ahead.iter().all(|it| (player.level() + 1..=LAST_LEVEL).contains(&it.0))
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
                for (level, stars) in [std::mem::take(&mut own.ahead), other.ahead].concat() {
                    own.keep_stars(level, stars);
                }
                own.ideas.extend(other.ideas);
                for (name, stars) in other.challenges {
                    own.record(&Stop::Challenge(name), stars);
                }
            }
        }
    }
}

impl Player {
    fn all_stars(&self) -> impl Iterator<Item = u32> {
        let levels = self.levels.iter().map(|it| it.0).chain(self.ahead.iter().map(|it| it.1));
        levels.chain(self.challenges.iter().map(|it| it.1))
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
            Stop::Level(level) => self
                .ahead
                .iter()
                .find(|it| it.0 == *level)
                .map_or(self.at_level(*level).0, |it| it.1),
            Stop::Friend(_) => 0,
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
                if let Some(won) = self.levels.get_mut((*level as usize).wrapping_sub(1)) {
                    won.1 = won.1.saturating_add(1);
                }
                self.keep_stars(*level, stars);
            }
            Stop::Friend(_) => {}
            Stop::Challenge(name) => {
                self.challenges.retain(|(other, _)| other != name);
                self.challenges.push((name.clone(), stars));
                self.challenges.sort();
            }
        }
    }

    /// A level that was won ahead counts as finished once the player has come to it.
    fn keep_stars(&mut self, level: u32, stars: u32) {
        let stars = stars.max(self.stars_at(&Stop::Level(level)));
        if let Some(won) = self.levels.get_mut((level as usize).wrapping_sub(1)) {
            won.0 = stars;
            return;
        }
        self.ahead.retain(|it| it.0 != level);
        self.ahead.push((level, stars));
        self.ahead.sort_unstable();
        while self.ahead.first().is_some_and(|it| it.0 as usize == self.levels.len() + 1) {
            self.levels.push((self.ahead.remove(0).1, 1));
        }
    }

    pub fn find_idea(&mut self, reason: &str) {
        self.ideas.insert(reason.into());
    }

    pub fn has_found(&self, reason: &str) -> bool {
        self.ideas.contains(reason)
    }

    pub fn forget(&mut self) {
        *self = Self { forgotten: self.forgotten.saturating_add(1), ..Self::default() };
    }
}
