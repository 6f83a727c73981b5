//! Bars, each between its label and its value. A bar fills in when it is complete.

use super::{HEADING_HEIGHT, brief, heading};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::render::{art, hints};
use crate::view::{Bar, Hints};
use crate::words::Message;

const LABEL_WIDTH: i32 = 28;
const VALUE_WIDTH: i32 = 38;

/// The value of a bar of full length, at least, so that the first steps do not fill the display.
const SMALLEST_SCALE: u64 = 20;

pub fn draw(canvas: &mut Canvas<'_>, title: &Message, bars: &[Bar], hints: &Hints) {
    let (top, bottom, right) = if canvas.is_tall() {
        heading(canvas, title);
        (HEADING_HEIGHT, hints::top(canvas), canvas.width)
    } else {
        (0, canvas.height, canvas.width - hints::GUTTER - 1)
    };
    let pitch = (bottom - top) / px(bars.len()).max(1);
    let longest = u64::from((right - LABEL_WIDTH - VALUE_WIDTH).unsigned_abs());
    let scale = bars.iter().map(|bar| bar.value).fold(SMALLEST_SCALE, u64::max);
    for (i, bar) in (0_i32..).zip(bars) {
        let y = top + pitch * i;
        let (label, value) = (canvas.say(&bar.label), canvas.say(&brief(bar.value)));
        canvas.letters(Font::Small, &label, At::Left(0), y);
        canvas.letters(Font::Small, &value, At::Right(right), y);
        canvas.caption(format!("{label} {value}"), y);
        let from = (LABEL_WIDTH, y + 1);
        let to = (LABEL_WIDTH + px(longest * bar.value / scale), y + Font::Small.height() - 2);
        canvas.in_ink(
            Ink::named(["bar 1", "bar 2", "bar 3", "bar 4"][i.unsigned_abs() as usize % 4]),
            |canvas| {
                if bar.is_complete { canvas.fill(from, to) } else { canvas.outline(from, to) }
            },
        );
    }
    if canvas.is_tall() {
        hints::draw(canvas, hints);
    } else {
        let icon = art::sprite(if hints.select.is_some() { "select" } else { "back" });
        canvas.sprite(icon, At::Right(canvas.width), canvas.height - icon.height - 1);
    }
}
