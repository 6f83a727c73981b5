//! The game's screens on any display of pixels: a label, a field to pick from, and a row of icons.

mod album;
mod bank;
mod crossing;
mod guess;
mod meals;
mod path;
mod reward;
mod zones;

use super::canvas::Canvas;
use crate::view::{Field, GameView, Picture, Pieces};
use zones::Zones;

pub fn draw(canvas: &mut Canvas<'_>, view: &GameView) {
    let zones = Zones::prepare(canvas);
    let selected = view.list.selected;
    match &view.field {
        Field::Board(board) => match (&board.pieces, &board.scene.picture) {
            (Pieces::Travellers(travellers), Picture::Crossing(banks)) => {
                crossing::draw(canvas, &zones, board, travellers, banks, selected);
            }
            // A low display needs all its rows for a meal.
            (Pieces::Meals { .. }, _) if board.frame.is_some() && !canvas.is_tall() => {
                return meals::act(canvas, board, 2);
            }
            (Pieces::Meals { cards, goal }, Picture::Clearing(clearing)) => {
                meals::draw(canvas, &zones, board, cards, [&clearing.herds, goal], selected);
            }
            _ => {}
        },
        Field::Path { walker, stones, stars } => {
            path::draw(
                canvas,
                &zones,
                *walker,
                stones,
                Some(selected).filter(|&it| it < view.first_icon()),
            );
            zones.gauge(canvas, "star", *stars as usize);
        }
        Field::Album { animals, all } => album::draw(canvas, &zones, animals, *all, selected),
        Field::Result(won) => reward::draw(canvas, &zones, won),
        Field::Herds(herds) => guess::herds(canvas, &zones, herds),
        Field::Notebook { guesses, streak } => {
            guess::notebook(canvas, &zones, guesses, *streak, &view.list);
        }
    }
    zones.controls(canvas, view);
}
