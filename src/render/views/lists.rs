//! Rows to choose from, under a heading or under the picture of the selected one.

use super::{HEADING_HEIGHT, heading};
use crate::render::art::{self, LARGE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::pixels::px;
use crate::render::{card, hints};
use crate::view::{Figure, Hints, List};
use crate::words::Message;

pub const ROW: i32 = 12;
const INDENT: i32 = 3;
const THUMB: i32 = 4;
/// The scroll bar and the space beside it.
const BAR_WIDTH: i32 = 5;

/// With a poster, there is room for only the selected row.
pub fn menu(
    canvas: &mut Canvas<'_>,
    title: &Message,
    list: &List,
    poster: &[Figure],
    hints: &Hints,
) {
    let bottom = hints::top(canvas);
    if poster.is_empty() {
        let mut top = 0;
        if canvas.is_tall() {
            heading(canvas, title);
            canvas.rule(HEADING_HEIGHT - 2);
            top = HEADING_HEIGHT + 1;
        }
        rows(canvas, list, top, (bottom - top) / ROW);
    } else if canvas.is_tall() {
        canvas.label(Font::Small, title, canvas.middle(), 0);
        card::cast(canvas, poster, HEADING_HEIGHT + LARGE_HEIGHT);
        canvas.touchable(list.selected, (0, 0), (canvas.width - 1, bottom - 1));
        rows(canvas, list, bottom - ROW - 2, 1);
    } else {
        let pitch = art::FIGURE_HEIGHT + 8;
        let first = canvas.width / 2 - pitch * (px(poster.len()) - 1) / 2;
        for (i, sprite) in (0..).zip(poster.iter().map(|&figure| art::small(figure))) {
            canvas.sprite(sprite, At::Centre(first + pitch * i), 9 - sprite.height / 2);
        }
        return rows(canvas, list, canvas.height - ROW, 1);
    }
    hints::draw(canvas, hints);
}

/// Shows `count` rows around the selected one, and a scroll bar if there are more.
pub fn rows(canvas: &mut Canvas<'_>, list: &List, top: i32, count: i32) {
    let (selected, length) = (px(list.selected), px(list.labels.len()));
    let first = (selected - count / 2).min(length - count).max(0);
    let room = canvas.width - BAR_WIDTH - INDENT - 1;
    let texts = canvas.labels.texts(
        &list.labels,
        |label| canvas.say(label),
        |text| canvas.look(room, text),
    );
    for ((i, label), text) in (0_i32..).zip(&list.labels).zip(texts.iter()) {
        let y = top + (i - first) * ROW;
        let draw = |canvas: &mut Canvas<'_>| {
            canvas.letters_within(room, Font::Body, text, At::Left(INDENT), y + 1);
            canvas.touchable(i.unsigned_abs() as usize, (0, y), (canvas.width - 1, y + ROW - 1));
            canvas.caption(canvas.say(label), y + 1 + Font::Body.height() / 2);
        };
        if i == selected {
            canvas.highlight((0, y), (canvas.width - BAR_WIDTH - 1, y + ROW - 1), draw);
        } else if (first..first + count).contains(&i) {
            draw(canvas);
        }
    }
    if length > count {
        let (x, height) = (canvas.width - 2, count * ROW);
        let thumb = top + (height - THUMB) * selected / (length - 1).max(1);
        canvas.dots((x, top), (x, top + height - 1), 2);
        canvas.fill((x - 1, thumb), (x + 1, thumb + THUMB - 1));
    }
}
