//! The line that says what the buttons do: Back on the left, Select on the right.

use super::art;
use super::canvas::{At, Canvas};
use super::font::Font;
use crate::vocabulary::Hints;

pub const HEIGHT: i32 = 8;

/// The width that a low display keeps at its right edge for an icon, where it has no line to spare.
pub const GUTTER: i32 = 8;

const ICON_GAP: i32 = 2;

/// The first row of the hints.
pub fn top(canvas: &Canvas<'_>) -> i32 {
    canvas.height - HEIGHT
}

pub fn draw(canvas: &mut Canvas<'_>, hints: &Hints) {
    draw_at(canvas, hints, top(canvas));
}

pub fn draw_at(canvas: &mut Canvas<'_>, hints: &Hints, y: i32) {
    for (icon, hint, at) in [
        ("back", &hints.back, At::Left(0)),
        ("up-down", &hints.up_down, canvas.middle()),
        ("select", &hints.select, At::Right(canvas.width)),
    ] {
        let Some(hint) = hint else { continue };
        let (icon, word) = (art::sprite(icon), canvas.say(hint));
        let indent = icon.width + ICON_GAP;
        let left = at.left(indent + Font::Small.width(&word));
        // A short icon stands on the baseline, and a tall one reaches below it.
        let icon_top = (HEIGHT - 1 - icon.height).max(1);
        canvas.sprite(icon, At::Left(left), y + icon_top);
        canvas.text(Font::Small, &word, At::Left(left + indent), y);
    }
}
