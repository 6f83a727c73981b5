//! The game's screens on any display of pixels: a label, a field to pick from, and a row of icons.

mod album;
mod crossing;
mod guess;
mod meals;
mod path;
mod reward;
mod zones;

use super::canvas::Canvas;
use super::stage::tags::Tag;
use crate::view::{Field, GameView, Land, Picture, Pieces, Reward};
use zones::Zones;

pub fn draw(canvas: &mut Canvas<'_>, view: &GameView) {
    let zones = Zones::new(canvas, view);
    let selected = view.list.selected;
    match &view.field {
        Field::Board(board) => {
            if let Some(caption) =
                board.scene.caption.as_ref().filter(|_| {
                    board.frame.is_none() || matches!(board.pieces, Pieces::Travellers(_))
                })
            {
                canvas.caption(canvas.say(caption), 0);
            }
        }
        Field::Path { land, .. } | Field::Result(Reward { land, .. }) => {
            zones.landscape(canvas, (*land).into());
        }
        _ => zones.landscape(canvas, Land::MEADOW.into()),
    }
    match &view.field {
        Field::Board(board) => match (&board.pieces, &board.scene.picture) {
            (Pieces::Travellers(travellers), Picture::Crossing(banks)) => {
                crossing::draw(canvas, &zones, board, travellers, banks, selected);
            }
            (Pieces::Meals { cards, goal }, Picture::Clearing(clearing)) => {
                match board.frame {
                    // A low display needs all its rows for a meal.
                    Some(_) if !canvas.is_tall() => {
                        return meals::act(canvas, board, clearing, canvas.height);
                    }
                    Some(_) => meals::act(canvas, board, clearing, zones.field.end),
                    None => {
                        meals::draw(
                            canvas,
                            &zones,
                            board,
                            cards,
                            [&clearing.herds, goal],
                            selected,
                        );
                    }
                }
                meals::gauges(canvas, &zones, board, goal);
            }
            _ => {}
        },
        Field::Path { walker, partner, stones, stars, .. } => {
            path::draw(
                canvas,
                &zones,
                (*walker, *partner),
                stones,
                Some(selected).filter(|&it| it < view.first_icon()),
            );
            zones.gauges(canvas, &Tag::gauge("star", *stars as usize), &[], None);
        }
        Field::Album { ideas, animals, all } => {
            album::draw(canvas, &zones, ideas, animals, *all, selected);
        }
        Field::Result(won) => reward::draw(canvas, &zones, won),
        Field::Herds(herds) => guess::herds(canvas, &zones, herds, selected),
        Field::Notebook { guesses, streak } => {
            guess::notebook(canvas, &zones, guesses, *streak, &view.list);
        }
    }
    zones.controls(canvas, view);
    // A screen reader cannot see how far a game has come.
    if let (Field::Board(_), Some(moves)) = (&view.field, &view.hints.up_down) {
        canvas.caption(canvas.say(moves), 0);
    }
}
