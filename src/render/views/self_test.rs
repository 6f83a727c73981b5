//! A border that shows whether the whole display works, and each button as a key.

use crate::render::art;
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::ink::Ink;
use crate::view::ButtonState;
use crate::words::Message;

const KEY_HALF_WIDTH: i32 = 11;
const KEY_HEIGHT: i32 = 13;

/// Each button's icon and name, and its place in 128ths of the width. Long names get more room.
const KEYS: [(&str, &str, i32); 4] = [
    ("up", "button-up", 17),
    ("down", "button-down", 46),
    ("select", "button-select", 78),
    ("back", "button-back", 110),
];

pub fn draw(canvas: &mut Canvas<'_>, buttons: [ButtonState; 4]) {
    let (right, bottom) = (canvas.width - 1, canvas.height - 1);
    canvas.outline((0, 0), (right, bottom));
    for y in [2, bottom - 2] {
        canvas.dots((2, y), (right - 2, y), 2);
    }
    let mut top = 5;
    if canvas.is_tall() {
        canvas.label(Font::Body, &Message::new("self-test-title"), canvas.middle(), top + 1);
        top = canvas.height * 3 / 8;
    }
    if canvas.is_colour() {
        colours_and_top(canvas);
    }
    for ((icon, name, place), button) in KEYS.into_iter().zip(buttons) {
        let (icon, name, x) = (art::sprite(icon), Message::new(name), canvas.width * place / 128);
        let face = |canvas: &mut Canvas<'_>| {
            canvas.sprite(icon, At::Centre(x - 4), top + KEY_HEIGHT / 2 - icon.height / 2);
            if button.has_worked {
                canvas.sprite(art::sprite("tick"), At::Centre(x + 5), top + 3);
            }
        };
        let (from, to) = ((x - KEY_HALF_WIDTH, top), (x + KEY_HALF_WIDTH, top + KEY_HEIGHT - 1));
        if button.is_held {
            canvas.highlight(from, to, face);
        } else {
            canvas.outline(from, to);
            face(canvas);
        }
        canvas.letters(Font::Small, &canvas.say(&name), At::Centre(x), top + KEY_HEIGHT + 1);
        let state = match button {
            ButtonState { is_held: true, .. } => "button-held",
            ButtonState { has_worked: true, .. } => "button-works",
            ButtonState { .. } => "button-untried",
        };
        canvas.caption(canvas.say(&Message::new(state).with("button", name)), top);
    }
}

/// An arrow to the top, and the three primaries with their names.
fn colours_and_top(canvas: &mut Canvas<'_>) {
    canvas.sprite(art::sprite("up"), canvas.middle(), 22);
    canvas.label(Font::Small, &Message::new("self-test-top"), canvas.middle(), 27);
    let (pitch, y) = ((canvas.width - 8) / 3, canvas.height - 38);
    let colours =
        [("red", "self-test-red"), ("green", "self-test-green"), ("blue", "self-test-blue")];
    for (i, (colour, name)) in (0..).zip(colours) {
        let left = 5 + pitch * i;
        canvas.in_ink(Ink::named(colour), |canvas| {
            canvas.fill((left, y), (left + pitch - 3, y + 19));
        });
        canvas.label(Font::Small, &Message::new(name), At::Centre(left + pitch / 2), y + 22);
    }
}
