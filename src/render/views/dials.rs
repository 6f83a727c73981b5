//! Counts side by side, each with its picture, and a bar under the selected one.

use std::ops::RangeInclusive;

use super::HEADING_HEIGHT;
use crate::render::art::{self, FIGURE_HEIGHT, LARGE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::hints;
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::{Button, DialView, DialsView, Hints};
use crate::words::Message;

const BAR_HEIGHT: i32 = 2;

pub fn draw(canvas: &mut Canvas<'_>, view: &DialsView) {
    let mut hints = view.hints.clone();
    make_touchable(canvas, view);
    if canvas.is_tall() {
        tall(canvas, view);
    } else {
        low(canvas, view);
        // There is no room for the question, so the hint names the dial.
        if view.digit.is_none() {
            hints = hints.up_down(about("dial-name", &view.dials[view.selected]));
        }
    }
    hints_or_objection(canvas, view, &hints);
}

/// A finger on a dial picks it, and on the one that is picked adds one.
pub fn make_touchable(canvas: &mut Canvas<'_>, view: &DialsView) {
    let (pitch, bottom) = (canvas.width / px(view.dials.len()), hints::top(canvas) - 1);
    for (i, dial) in view.dials.iter().enumerate() {
        let (from, to) = ((pitch * px(i), 0), (pitch * px(i + 1) - 1, bottom));
        if i == view.selected {
            canvas.pressable(Button::Up, from, to);
        } else {
            canvas.touchable(dial.place, from, to);
        }
    }
}

pub fn hints_or_objection(canvas: &mut Canvas<'_>, view: &DialsView, hints: &Hints) {
    match &view.objection {
        Some(objection) => {
            canvas.label(Font::Small, objection, canvas.middle(), hints::top(canvas));
        }
        None => hints::draw(canvas, hints),
    }
}

pub fn about(key: &'static str, dial: &DialView) -> Message {
    Message::new(key).with("noun", dial.noun.clone().count(dial.count)).count(dial.count)
}

/// Every question starts at one column, so that only its last word is sent again.
pub fn question(canvas: &mut Canvas<'_>, view: &DialsView, y: i32) {
    let questions: Vec<_> =
        view.dials.iter().map(|dial| canvas.say(&about("dial-question", dial))).collect();
    let widest = questions.iter().map(|question| canvas.measure(Font::Body, question)).max();
    let left = canvas.middle().left(widest.unwrap_or(0)).max(0);
    canvas.label_within(
        canvas.width - left,
        Font::Body,
        &questions[view.selected],
        At::Left(left),
        y,
    );
}

/// A dial's count, centred under a point, with the bar if it is selected.
pub fn underlined_count(
    canvas: &mut Canvas<'_>,
    view: &DialsView,
    i: usize,
    (x, y): (i32, i32),
    pitch: i32,
) {
    let digits = count(canvas, view, i, Font::Bold, At::Centre(x), y);
    if i == view.selected {
        let columns = if view.digit.is_some() { digits } else { x - pitch / 3..=x + pitch / 3 };
        bar(canvas, &columns, y + Font::Bold.height());
    }
}

fn tall(canvas: &mut Canvas<'_>, view: &DialsView) {
    question(canvas, view, 0);
    canvas.rule(HEADING_HEIGHT - 3);

    let dial_height = LARGE_HEIGHT + Font::Bold.height() + BAR_HEIGHT;
    let room = hints::top(canvas) - HEADING_HEIGHT - 3;
    let top = HEADING_HEIGHT + (room - dial_height) / 2;
    let pitch = (canvas.width + 1) / px(view.dials.len());
    for (i, dial) in view.dials.iter().enumerate() {
        let x = pitch * px(i) + pitch / 2 - 1;
        canvas.sprite(art::large(dial.figure), At::Centre(x), top);
        underlined_count(canvas, view, i, (x, top + LARGE_HEIGHT), pitch);
    }
}

fn low(canvas: &mut Canvas<'_>, view: &DialsView) {
    let pitch = (canvas.width + 4) / px(view.dials.len());
    for (i, dial) in view.dials.iter().enumerate() {
        let x = pitch * px(i);
        let is_narrow = art::small(dial.figure).width <= FIGURE_HEIGHT;
        let sprite = if is_narrow { art::small(dial.figure) } else { art::tiny(dial.figure) };
        canvas.sprite(sprite, At::Left(x), (FIGURE_HEIGHT - sprite.height) / 2);
        let digits = count(canvas, view, i, Font::Body, At::Left(x + FIGURE_HEIGHT + 1), 4);
        if i == view.selected {
            let columns = if view.digit.is_some() { digits } else { x..=*digits.end() };
            bar(canvas, &columns, FIGURE_HEIGHT + 2);
        }
    }
}

/// Draws one dial's number. Returns the columns of the digit being set, or else of them all.
fn count(
    canvas: &mut Canvas<'_>,
    view: &DialsView,
    i: usize,
    font: Font,
    at: At,
    y: i32,
) -> RangeInclusive<i32> {
    let digit = view.digit.filter(|_| i == view.selected);
    let places = digit.map_or(1, |(_, places)| places);
    let shown = format!("{:0places$}", view.dials[i].count);
    canvas.letters(font, &shown, at, y);
    canvas.caption(canvas.say(&about("dial-reading", &view.dials[i])), y);

    let left = at.left(font.width(&shown));
    let right = left + font.width(&shown) - 1;
    let Some((power, _)) = digit else { return left..=right };
    let digit_width = font.width("0");
    let digit_right = right - font.advance('0') * px(power);
    digit_right - digit_width + 1..=digit_right
}

fn bar(canvas: &mut Canvas<'_>, columns: &RangeInclusive<i32>, y: i32) {
    let (from, to) = ((*columns.start(), y), (*columns.end(), y + BAR_HEIGHT - 1));
    canvas.in_ink(Ink::ACCENT, |canvas| canvas.fill(from, to));
}
