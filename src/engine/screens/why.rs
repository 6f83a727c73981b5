//! The proof that no answer is better.

use super::pages::Pages;
use super::solving::solve;
use crate::engine::screen::{Context, Screen};
use crate::game::Game;

/// It is of the whole puzzle, whatever moves have been made.
pub fn open(game: &dyn Game, context: &mut Context) -> Box<dyn Screen> {
    solve(game.at_its_start(), context, |game, best, context| {
        Pages::open("why", game.proof(best), context)
    })
}
