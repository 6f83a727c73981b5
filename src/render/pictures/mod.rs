//! The pictures in a tale or a game.

mod banks;
mod herds;

use super::art::FIGURE_HEIGHT;
use super::canvas::Canvas;
use crate::vocabulary::{Picture, Scene};

pub fn height(picture: &Picture) -> i32 {
    match picture {
        Picture::Herds(_) | Picture::Meal { .. } => FIGURE_HEIGHT,
        Picture::Crossing(banks) => banks::height(banks),
    }
}

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene, y: i32) {
    caption(canvas, scene, y);
    match &scene.picture {
        Picture::Herds(groups) => herds::counts(canvas, groups, y),
        &Picture::Meal { eater, food, becomes } => herds::meal(canvas, [eater, food, becomes], y),
        Picture::Crossing(banks) => banks::draw(canvas, banks, y),
    }
}

/// A scene at the top of a low display, which leaves room for a row of text.
pub fn draw_compact(canvas: &mut Canvas<'_>, scene: &Scene) {
    match &scene.picture {
        Picture::Crossing(banks) if banks::has_counts(banks) => {
            caption(canvas, scene, 0);
            banks::draw_compact(canvas, banks);
        }
        _ => draw(canvas, scene, 0),
    }
}

fn caption(canvas: &mut Canvas<'_>, scene: &Scene, y: i32) {
    if let Some(caption) = &scene.caption {
        canvas.caption(canvas.say(caption), y + FIGURE_HEIGHT / 2);
    }
}
