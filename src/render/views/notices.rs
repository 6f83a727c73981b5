//! A question, a progress bar, and the moon.

use crate::render::canvas::Canvas;
use crate::render::font::Font;
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::render::{art, hints};
use crate::view::Hints;
use crate::words::Message;

const BAR_MARGIN: i32 = 8;
const BAR_HEIGHT: i32 = 7;

pub fn question(canvas: &mut Canvas<'_>, text: &Message, detail: Option<&Message>, hints: &Hints) {
    let y = (canvas.height / 2 - Font::Bold.height() + 1)
        .min(hints::top(canvas) - Font::Bold.height() - detail.map_or(0, |_| Font::Body.height()));
    canvas.label(Font::Bold, text, canvas.middle(), y);
    if let Some(detail) = detail {
        canvas.label(Font::Body, detail, canvas.middle(), y + Font::Bold.height());
    }
    hints::draw(canvas, hints);
}

pub fn night(canvas: &mut Canvas<'_>) {
    let moon = art::sprite("crescent");
    canvas.behind("moon", |canvas| {
        canvas.sprite(moon, canvas.middle(), (canvas.height - moon.height) / 2);
    });
    hints::without_words(canvas, &Hints::default().select("hint-go"));
}

pub fn progress(
    canvas: &mut Canvas<'_>,
    title: &Message,
    label: &Message,
    (done, total): (u64, u64),
    hints: &Hints,
) {
    let (mut label_top, mut gap) = (1, 3);
    if canvas.is_tall() {
        canvas.label(Font::Bold, title, canvas.middle(), 1);
        (label_top, gap) = (canvas.height / 2 - Font::Body.height(), 5);
    }
    canvas.label(Font::Body, label, canvas.middle(), label_top);

    let top = label_top + Font::Body.height() + gap;
    let (left, right, bottom) = (BAR_MARGIN, canvas.width - 1 - BAR_MARGIN, top + BAR_HEIGHT - 1);
    canvas.outline((left, top), (right, bottom));
    let inside = u64::from((right - left - 4).unsigned_abs());
    let filled = px(inside * done.min(total) / total.max(1));
    canvas.in_ink(Ink::ACCENT, |canvas| {
        canvas.fill((left + 2, top + 2), (left + 2 + filled, bottom - 2));
    });
    hints::draw(canvas, hints);
}
