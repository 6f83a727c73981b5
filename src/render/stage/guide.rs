//! The guide, who shows a picture, or where a button is on this box.

use super::close_up::{self, Bubble};
use super::motion::Actor;
use super::set::Set;
use crate::puzzle::Side;
use crate::render::art;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::view::{Button, Figure, Sign};

/// Of a button, each way.
const SIZE: i32 = 11;

pub fn draw(canvas: &mut Canvas<'_>, set: Set, guide: Figure, sign: Sign) {
    let button = match sign {
        Sign::Button(button) => button,
        Sign::Picture(name) => {
            let bubble = Bubble { sign: Some(name), figures: &[], score: None };
            return close_up::face(canvas, set, guide, &bubble);
        }
    };
    let middle = canvas.width / 2;
    if canvas.is_colour() {
        canvas.zoomed(|canvas| {
            set.backdrop(canvas, canvas.height * 2 / 3, 0);
            Actor::new(guide, middle / 2 - 18, canvas.height - 2, Side::Right).draw(canvas, 0);
        });
        the_box(canvas, button, (middle - 8, 12), (middle + 56, canvas.height - 5));
    } else {
        let face = art::large(guide);
        canvas.sprite(face, At::Centre(14), (canvas.height - face.height) / 2);
        the_box(canvas, button, (middle - 20, 0), (middle + 44, canvas.height - 1));
    }
}

/// The buttons are at the corners of the glass if the board has them there, and otherwise in a row under it.
fn the_box(canvas: &mut Canvas<'_>, shown: Button, from: (i32, i32), to: (i32, i32)) {
    let (left, top, right, bottom) = (from.0 + 2, from.1 + 2, to.0 - 1 - SIZE, to.1 - 1 - SIZE);
    let (mut places, mut glass) = (Vec::new(), ((from.0 + 17, top), (to.0 - 17, to.1 - 2)));
    if let Some(corners) = canvas.surface.corners {
        let all =
            corners.into_iter().zip([(left, top), (right, top), (right, bottom), (left, bottom)]);
        places.extend(all.filter_map(|(button, place)| Some((button?, place))));
    }
    if places.iter().all(|&(button, _)| button != shown) {
        places = (0..).zip(Button::ALL).map(|(i, it)| (it, (left + 2 + 15 * i, bottom))).collect();
        glass.1.1 = bottom - 3;
    }
    if canvas.is_colour() {
        canvas.scenery(None, |canvas| {
            canvas.plate(Ink::named("k"), (from.0 - 1, from.1 - 1), (to.0 + 1, to.1 + 1));
            canvas.plate(Ink::named("tab"), from, to);
            canvas.paint(Ink::named("L"), glass.0, glass.1);
        });
    } else {
        canvas.behind("text", |canvas| {
            canvas.outline(from, to);
            canvas.outline(glass.0, glass.1);
        });
    }
    for (button, (x, y)) in places {
        let sprite = art::sprite(match button {
            Button::Up => "up",
            Button::Down => "down",
            Button::Select => "select",
            Button::Back => "back",
        });
        let sign = |canvas: &mut Canvas<'_>| {
            canvas.sprite(sprite, At::Centre(x + SIZE / 2), y + (SIZE - sprite.height) / 2);
        };
        if button == shown {
            canvas.highlight((x, y), (x + SIZE - 1, y + SIZE - 1), sign);
        } else {
            canvas.in_ink(Ink::named("S"), sign);
        }
    }
}
