//! The pictures in a tale or a game, at any frame.

mod banks;
mod clearing;
mod example;
mod motion;
mod proof;
pub mod space;
pub mod tags;
mod thoughts;
pub mod vessels;
pub mod water;

pub use clearing::counts;
pub use motion::{glide, hop, tally, twinkle};

use super::art::{self, FIGURE_HEIGHT};
use super::canvas::{At, Canvas};
use super::surface::Surface;
use crate::puzzle::Side;
use crate::view::{CHEER_FRAMES, Figure, Picture, Scene};

const CHEER_HEIGHT: i32 = FIGURE_HEIGHT + motion::HOP_HEIGHT;

pub fn height(picture: &Picture, surface: Surface) -> i32 {
    match picture {
        Picture::Clearing(clearing) => clearing::height(clearing),
        Picture::Crossing(banks) => banks::height(banks),
        Picture::Cheer(_) => CHEER_HEIGHT,
        Picture::Pairs(groups) => proof::pairs_height(groups),
        Picture::Sum(..) => proof::SUM_HEIGHT,
        Picture::Weights(_) => proof::weights_height(),
        Picture::Daydream(_, imagined) => {
            thoughts::daydream_height(height(imagined, surface), surface)
        }
        Picture::Idea(_) => thoughts::IDEA_HEIGHT,
        Picture::Example(shown) => example::height(shown),
    }
}

/// Draws a scene from the display's left edge to column `width`, with its top at row `y`.
pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene, frame: u32, width: i32, y: i32) {
    caption(canvas, scene, y);
    draw_picture(canvas, &scene.picture, frame, width, y);
}

fn draw_picture(canvas: &mut Canvas<'_>, picture: &Picture, frame: u32, width: i32, y: i32) {
    match picture {
        Picture::Clearing(clearing) => clearing::draw(canvas, clearing, frame, width, y),
        Picture::Crossing(banks) => banks::draw(canvas, banks, frame, width, y),
        Picture::Cheer(figure) => cheer(canvas, *figure, frame, width, y),
        Picture::Pairs(groups) => proof::pairs(canvas, groups, width, y),
        Picture::Sum(first, second) => proof::sum(canvas, [*first, *second], frame, width, y),
        Picture::Weights(weights) => proof::weights(canvas, weights, width, y),
        Picture::Daydream(dreamer, imagined) => {
            let rows = height(imagined, canvas.surface);
            thoughts::cloud(canvas, rows, width, y, |canvas, top| {
                draw_picture(canvas, imagined, frame, width, top);
            });
            thoughts::dreamer(canvas, *dreamer, frame.checked_sub(imagined.frames()), rows, y);
        }
        Picture::Idea(thinker) => thoughts::idea(canvas, *thinker, frame, width, y),
        Picture::Example(shown) => example::draw(canvas, shown, frame, width, y),
    }
}

pub fn caption(canvas: &mut Canvas<'_>, scene: &Scene, y: i32) {
    if let Some(caption) = &scene.caption {
        canvas.caption(canvas.say(caption), y + FIGURE_HEIGHT / 2);
    }
}

/// Three jump in turn, between stars.
fn cheer(canvas: &mut Canvas<'_>, figure: Figure, frame: u32, width: i32, y: i32) {
    for (i, facing) in (0..).zip([Side::Right, Side::Right, Side::Left]) {
        let lift = if frame < CHEER_FRAMES { hop(frame + 2 * i) } else { 0 };
        let x = width / 2 + (i.cast_signed() - 1) * width * 7 / 32;
        canvas.sprite(
            art::pose(figure, lift > 0, facing),
            At::Centre(x),
            y + motion::HOP_HEIGHT - lift,
        );
    }
    for (i, at) in (0..).zip([At::Left(0), At::Right(width)]) {
        canvas.sprite(twinkle(frame.min(CHEER_FRAMES) + i), at, y + 4);
    }
}
