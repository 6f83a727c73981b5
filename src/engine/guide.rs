//! The guide, who speaks for the game.

use crate::game::Game;
use crate::view::{Block, Figure, Passage, Picture, Sign, sentences};
use crate::words::Message;

pub const GUIDE: Figure = Figure("hedgehog");

/// A page on which the guide stands in a game's land.
pub fn says(game: &dyn Game, sign: Sign, words: impl IntoIterator<Item = Message>) -> Passage {
    let scene = Picture::Guide(GUIDE, sign).set_in(game.scene().scenery);
    [vec![Block::Scene(scene)], sentences(words)].concat()
}
