//! Rows to choose from, under a heading or under a game's scene.

use super::{HEADING_HEIGHT, heading};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::{hints, pictures, px};
use crate::vocabulary::{Hints, List, Message, Scene};

const ROW: i32 = 12;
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

/// A low display shows only the selected move, and no hints.
pub fn board(canvas: &mut Canvas<'_>, scene: &Scene, list: &List, hints: &Hints) {
    if !canvas.is_tall() {
        pictures::draw_compact(canvas, scene);
        return rows(canvas, list, canvas.height - ROW, 1);
    }
    pictures::draw(canvas, scene, 0);
    hints::draw(canvas, hints);
    let room = hints::top(canvas) - pictures::height(&scene.picture) - 3;
    let count = room / ROW;
    let gap = if count > 2 { 1 } else { 2 };
    rows(canvas, list, hints::top(canvas) - gap - count * ROW, count);
}

/// Shows `count` rows around the selected one, and a scroll bar if there are more.
fn rows(canvas: &mut Canvas<'_>, list: &List, top: i32, count: i32) {
    let (selected, length) = (px(list.selected), px(list.labels.len()));
    let first = (selected - count / 2).min(length - count).max(0);
    for (i, label) in (0..).zip(&list.labels) {
        let y = top + (i - first) * ROW;
        let draw =
            |canvas: &mut Canvas<'_>| canvas.label(Font::Body, label, At::Left(INDENT), y + 1);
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
