//! Rows to choose from, under a heading or under a game's scene.

use super::{HEADING_HEIGHT, heading};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::{hints, pictures, px};
use crate::vocabulary::{Hints, List, Message, Scene};

pub const ROW: i32 = 12;
const INDENT: i32 = 3;
const THUMB: i32 = 4;
/// The scroll bar and the space beside it.
const BAR_WIDTH: i32 = 5;

pub fn menu(canvas: &mut Canvas<'_>, title: &Message, list: &List, hints: &Hints) {
    let mut top = 0;
    if canvas.is_tall() {
        heading(canvas, title);
        canvas.rule(HEADING_HEIGHT - 2);
        top = HEADING_HEIGHT + 1;
    }
    rows(canvas, list, top, (hints::top(canvas) - top) / ROW);
    hints::draw(canvas, hints);
}

/// A low display shows only the selected move, and not even that while a move is acted.
pub fn board(
    canvas: &mut Canvas<'_>,
    scene: &Scene,
    frame: Option<u32>,
    list: &List,
    hints: &Hints,
) {
    let height = pictures::height(&scene.picture, canvas.surface);
    match frame {
        _ if canvas.is_tall() => {
            pictures::draw(canvas, scene, frame.unwrap_or(0), canvas.width, 0);
            hints::draw(canvas, hints);
            let bottom = hints::top(canvas) - 2;
            let count = (bottom - height - 2) / ROW;
            rows(canvas, list, bottom - count * ROW, count);
        }
        Some(frame) => {
            pictures::draw(canvas, scene, frame, canvas.width, (canvas.height - height) / 2);
        }
        None => {
            pictures::draw_compact(canvas, scene);
            rows(canvas, list, canvas.height - ROW, 1);
        }
    }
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
    for ((i, label), text) in (0..).zip(&list.labels).zip(texts.iter()) {
        let y = top + (i - first) * ROW;
        let draw = |canvas: &mut Canvas<'_>| {
            canvas.letters_within(room, Font::Body, text, At::Left(INDENT), y + 1);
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
