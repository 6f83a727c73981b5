//! The line that says what the buttons do: Back on the left, Select on the right.

use super::art;
use super::canvas::{At, Canvas};
use super::font::Font;
use super::ink::Ink;
use super::pixels::px;
use crate::view::Button;
use crate::view::Hints;
use crate::words::Message;

pub const HEIGHT: i32 = 8;

/// The width that a low display keeps at its right edge for an icon, where it has no line to spare.
pub const GUTTER: i32 = 8;

const ICON_GAP: i32 = 2;

/// The first row of the hints.
pub fn top(canvas: &Canvas<'_>) -> i32 {
    canvas.height - HEIGHT
}

pub fn draw(canvas: &mut Canvas<'_>, hints: &Hints) {
    match canvas.surface.corners {
        Some(corners) if canvas.is_colour() => {
            canvas.anywhere(|canvas| in_corners(canvas, hints, corners, true));
        }
        _ => draw_at(canvas, hints, top(canvas)),
    }
}

/// Only the buttons' own signs, for a screen that is played by picture.
pub fn without_words(canvas: &mut Canvas<'_>, hints: &Hints) {
    if let Some(corners) = canvas.surface.corners.filter(|_| canvas.is_colour()) {
        return canvas.anywhere(|canvas| in_corners(canvas, hints, corners, false));
    }
    let y = top(canvas) - 1;
    for (name, button, at, hint) in [
        ("back", Button::Back, At::Left(0), &hints.back),
        ("select", Button::Select, At::Right(canvas.width), &hints.select),
    ] {
        if hint.is_some() {
            canvas.in_ink(Ink::ACCENT, |canvas| canvas.sprite(art::sprite(name), at, y + 2));
            canvas.pressable(
                button,
                (at.left(GUTTER), y),
                (at.left(GUTTER) + GUTTER - 1, canvas.height - 1),
            );
        }
    }
}

pub fn sign_of(button: Button) -> &'static str {
    match button {
        Button::Up => "up",
        Button::Down => "down",
        Button::Select => "select",
        Button::Back => "back",
    }
}

/// Each hint as a tab at the edge that its button is beside. Up and Down share one word.
fn in_corners(
    canvas: &mut Canvas<'_>,
    hints: &Hints,
    corners: [Option<Button>; 4],
    has_words: bool,
) {
    let (left, right, bottom) = (At::Left(0), At::Right(canvas.width), top(canvas));
    for (button, (at, y)) in
        corners.into_iter().zip([(left, 0), (right, 0), (right, bottom), (left, bottom)])
    {
        let Some(button) = button else { continue };
        let hint = match button {
            Button::Up | Button::Down => &hints.up_down,
            Button::Select => &hints.select,
            Button::Back => &hints.back,
        };
        let Some(hint) = hint else { continue };
        let is_silent = !has_words || button == Button::Up && corners.contains(&Some(Button::Down));
        let (icon, word) = (
            art::sprite(sign_of(button)),
            if is_silent { String::new() } else { canvas.say(hint) },
        );
        let width = icon.width
            + 2 * ICON_GAP
            + if is_silent { 0 } else { ICON_GAP + canvas.measure(Font::Small, &word) };
        let x = at.left(width);
        canvas.behind("tab", |canvas| canvas.fill((x, y), (x + width - 1, y + HEIGHT - 1)));
        canvas.pressable(button, (x, y), (x + width - 1, y + HEIGHT - 1));
        let icon_top = y + (HEIGHT - icon.height + 1) / 2;
        canvas.in_ink(Ink::ACCENT, |canvas| canvas.sprite(icon, At::Left(x + ICON_GAP), icon_top));
        if !is_silent {
            canvas.text(Font::Small, &word, At::Right(x + width - ICON_GAP), y);
        }
    }
}

pub fn draw_at(canvas: &mut Canvas<'_>, hints: &Hints, y: i32) {
    let width = |hint: &Option<Message>| {
        hint.as_ref().map_or(0, |it| canvas.measure(Font::Small, &canvas.say(it)))
    };
    // The middle hint may be a user's name, and gets the room that the others leave.
    let icons =
        2 * (art::sprite("back").width + ICON_GAP) + art::sprite("up-down").width + ICON_GAP;
    let middle_room = canvas.width - icons - 2 * width(&hints.back).max(width(&hints.select));
    for (icon, buttons, hint, at) in [
        ("back", &[Button::Back][..], &hints.back, At::Left(0)),
        ("up-down", &[Button::Up, Button::Down], &hints.up_down, canvas.middle()),
        ("select", &[Button::Select], &hints.select, At::Right(canvas.width)),
    ] {
        let Some(hint) = hint else { continue };
        let (icon, word) = (art::sprite(icon), canvas.say(hint));
        let word = match hint.arg("noun") {
            Some(_) => canvas.start_of(Font::Small, &word, middle_room),
            None => canvas.shortened(Font::Small, &word, canvas.width / 2),
        };
        let indent = icon.width + ICON_GAP;
        let width = indent + canvas.measure(Font::Small, &word);
        let left = at.left(width);
        // Two buttons that share a hint have half of it each.
        let share = width / px(buttons.len());
        for (i, &button) in (0..).zip(buttons) {
            let from = left + i * share;
            canvas.pressable(button, (from, y), (from + share - 1, y + HEIGHT - 1));
        }
        // A short icon stands on the baseline, and a tall one reaches below it.
        let icon_top = (HEIGHT - 1 - icon.height).max(1);
        canvas.in_ink(Ink::ACCENT, |canvas| canvas.sprite(icon, At::Left(left), y + icon_top));
        canvas.text(Font::Small, &word, At::Left(left + indent), y);
    }
}
