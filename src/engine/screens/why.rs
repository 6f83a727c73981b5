//! Why a puzzle's answer is the best.

use super::pages::Pages;
use super::solving::solve;
use crate::engine::screen::{Context, Screen};
use crate::game::Game;
use crate::view::Passage;

/// The proof is of the whole puzzle, whatever moves have been made. `idea` comes before it.
pub fn open(game: &dyn Game, idea: Vec<Passage>, context: &mut Context) -> Box<dyn Screen> {
    solve(game.at_its_start(), context, |game, best, context| {
        Pages::open("why", [idea, game.proof(best)].concat(), context)
    })
}
