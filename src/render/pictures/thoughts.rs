//! What goes on in the hero's head: a daydream in a cloud, and an idea as a lamp.

use super::motion::{hop, twinkle};
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::render::surface::{Medium, Surface};
use crate::view::{Figure, Picture};

pub const IDEA_HEIGHT: i32 = 31;

/// A cloud's edge is a row of bumps of this width.
const BUMP: i32 = 16;

/// A display with fewer rows has room for a cloud, but not for the dreamer under it.
const ROWS_FOR_A_DREAMER: i32 = 64;

fn has_a_dreamer(surface: Surface) -> bool {
    surface.room().1 >= ROWS_FOR_A_DREAMER
}

/// How much narrower a bump is in each of its rows, on either side, from its tip inwards.
fn bump_insets(surface: Surface) -> &'static [i32] {
    if has_a_dreamer(surface) { &[5, 3, 2, 1] } else { &[4, 2] }
}

fn cloud_height(imagined: i32, surface: Surface) -> i32 {
    imagined + 2 * px(bump_insets(surface).len())
}

/// The dreamer's top row, counted from the cloud's. On a colour stage the dreamer stands in front of
/// the cloud's edge, which leaves the top corners to the buttons' labels.
fn dreamer_top(imagined: i32, surface: Surface) -> i32 {
    let edge = px(bump_insets(surface).len());
    cloud_height(imagined, surface) + if surface.medium == Medium::Colour { -edge } else { 1 }
}

/// `imagined` is the height of the picture in the cloud.
pub fn daydream_height(imagined: i32, surface: Surface) -> i32 {
    if has_a_dreamer(surface) {
        dreamer_top(imagined, surface) + FIGURE_HEIGHT
    } else {
        cloud_height(imagined, surface)
    }
}

/// Draws a cloud, and lets `fill` draw in it from a row down. With no colour, the cloud is lit and
/// what is in it is dark, which is the reverse of every real move.
pub fn cloud(
    canvas: &mut Canvas<'_>,
    imagined: i32,
    width: i32,
    y: i32,
    fill: impl FnOnce(&mut Canvas<'_>, i32),
) {
    let insets = bump_insets(canvas.surface);
    let (top, bottom) = (y + px(insets.len()), y + cloud_height(imagined, canvas.surface) - 1);
    let bumps = |canvas: &mut Canvas<'_>, row: i32, inset: i32| {
        for left in (0..width).step_by(BUMP.unsigned_abs() as usize) {
            let right = left + BUMP - 1 - inset;
            canvas.fill((left + inset, y + row), (right, y + row));
            canvas.fill((left + inset, bottom - row), (right, bottom - row));
        }
    };
    canvas.in_ink(Ink::named("cloud edge"), |canvas| {
        for (row, &inset) in (0..).zip(insets) {
            bumps(canvas, row, inset);
        }
    });
    let (corner, far_corner) = ((0, top), (width - 1, top + imagined - 1));
    if canvas.is_colour() {
        canvas.behind("cloud", |canvas| canvas.fill(corner, far_corner));
        canvas.above(top + imagined, false, |canvas| fill(canvas, top));
    } else {
        canvas.fill(corner, far_corner);
        canvas.all_dark(|canvas| fill(canvas, top));
    }
}

/// The one who dreams, under the cloud. `awake` counts the frames since the daydream ended.
pub fn dreamer(canvas: &mut Canvas<'_>, figure: Figure, awake: Option<u32>, imagined: i32, y: i32) {
    if !has_a_dreamer(canvas.surface) {
        return;
    }
    let (top, under_the_cloud) =
        (y + dreamer_top(imagined, canvas.surface), y + cloud_height(imagined, canvas.surface) + 1);
    let is_shaking = awake.is_some_and(|frame| frame < Picture::WAKING_FRAMES && frame % 6 >= 3);
    let sprite = art::pose(figure, false, if is_shaking { Side::Left } else { Side::Right });
    canvas.moving(|canvas| {
        canvas.sprite(sprite, At::Centre(30), top + FIGURE_HEIGHT - sprite.height);
    });
    canvas.sprite(art::sprite("bubbles"), At::Left(45), under_the_cloud);
    if awake.is_some() {
        canvas.sprite(art::sprite("cross"), At::Left(74), under_the_cloud);
    }
}

pub fn idea(canvas: &mut Canvas<'_>, thinker: Figure, frame: u32, width: i32, y: i32) {
    let (middle, ground) = (width / 2, y + IDEA_HEIGHT);
    let Some(since) = frame.min(Picture::IDEA_FRAMES).checked_sub(Picture::WONDERING_FRAMES) else {
        let facing = if frame / 5 == 1 { Side::Left } else { Side::Right };
        let sprite = art::pose(thinker, false, facing);
        canvas.sprite(sprite, At::Centre(middle), ground - sprite.height);
        for i in 0..=px(frame / 5) {
            canvas.sprite(art::sprite("question"), At::Centre(middle + 10 * (i - 1)), y + 3);
        }
        return;
    };
    let sprite = art::pose(thinker, hop(since) > 0, Side::Right);
    canvas.sprite(art::sprite("lamp"), At::Centre(middle), y);
    canvas.moving(|canvas| {
        canvas.sprite(sprite, At::Centre(middle), ground - sprite.height - hop(since).min(1));
    });
    for (i, side) in (0..).zip([-1, 1]) {
        canvas.sprite(twinkle(since / 2 + i), At::Centre(middle + 26 * side), y + 6);
    }
}
