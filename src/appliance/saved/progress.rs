//! The players' stars.

use serde::{Deserialize, Serialize};

use super::file::{DAMAGED, Format};
use crate::engine::{Player, Progress};

pub struct ProgressFormat;

#[derive(Deserialize, Serialize)]
pub struct Keys {
    /// A player who is left out at the end has won nothing.
    player: Vec<Player>,
}

impl Format for ProgressFormat {
    const NAME: &str = "progress";
    const VERSION: u32 = 1;

    type Content = Progress;
    type Keys = Keys;

    fn keys(&self, progress: &Progress) -> Keys {
        Keys { player: progress.players.to_vec() }
    }

    fn content(&self, Keys { player }: Keys) -> Result<Progress, &'static str> {
        let mut progress = Progress::default();
        progress.players.get_mut(..player.len()).ok_or(DAMAGED)?.clone_from_slice(&player);
        if progress.is_in_range() { Ok(progress) } else { Err(DAMAGED) }
    }

    /// Another box may share the folder, or somebody may have put a copy back.
    fn merge(own: &mut Progress, on_the_disk: Progress) {
        own.merge(on_the_disk);
    }
}
