//! The guide, who shows a picture, or where a button is on this box.

use super::close_up::{self, Bubble};
use super::motion::Actor;
use super::set::Set;
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::hints;
use crate::render::ink::Ink;
use crate::view::{Button, Figure, Sign};

/// Of a button, each way.
const SIZE: i32 = 11;

/// From one button to the next, where they are in a row.
const PITCH: i32 = 15;

pub fn draw(canvas: &mut Canvas<'_>, set: Set, guide: Figure, sign: &Sign) {
    if !canvas.is_colour() {
        return in_one_line(canvas, guide, sign);
    }
    match sign {
        Sign::Picture(name) => {
            close_up::face(
                canvas,
                set,
                guide,
                &Bubble { sign: Some(name), figures: &[], score: None },
            );
        }
        Sign::Gone(figures) => {
            close_up::face(
                canvas,
                set,
                guide,
                &Bubble { sign: Some("cross large"), figures, score: None },
            );
        }
        Sign::Button(button) => {
            let middle = canvas.width / 2;
            canvas.zoomed(|canvas| {
                set.backdrop(canvas, canvas.height * 2 / 3, 0);
                Actor::new(guide, middle / 2 - 18, canvas.height - 2, Side::Right).draw(canvas, 0);
            });
            the_box(canvas, set, *button, (middle - 8, 12), (middle + 56, canvas.height - 5));
        }
    }
}

/// A display of one colour keeps its rows for the words, and has its buttons in a row.
fn in_one_line(canvas: &mut Canvas<'_>, guide: Figure, sign: &Sign) {
    let middle = canvas.width / 2;
    match sign {
        Sign::Picture(name) => {
            let sprite = art::sprite(name);
            Actor::new(guide, middle - 20, FIGURE_HEIGHT, Side::Right).draw(canvas, 0);
            canvas.sprite(sprite, At::Centre(middle + 18), (FIGURE_HEIGHT - sprite.height) / 2);
        }
        Sign::Gone(figures) => {
            Actor::new(guide, middle - 44, FIGURE_HEIGHT, Side::Right).draw(canvas, 0);
            canvas.sprite(art::sprite("cross large"), At::Centre(middle - 16), 3);
            for (i, &figure) in (0..3).zip(figures) {
                canvas.sprite(art::small(figure), At::Centre(middle + 2 + 18 * i), 0);
            }
        }
        Sign::Button(shown) => {
            Actor::new(guide, middle - 36, FIGURE_HEIGHT, Side::Right).draw(canvas, 0);
            canvas
                .behind("text", |canvas| canvas.outline((middle - 16, 0), (middle + 45, SIZE + 3)));
            buttons(canvas, &in_a_row(middle - 13, 2), *shown);
        }
    }
}

fn in_a_row(left: i32, y: i32) -> Vec<(Button, (i32, i32))> {
    (0..).zip(Button::ALL).map(|(i, button)| (button, (left + PITCH * i, y))).collect()
}

/// The buttons are at the corners of the glass if the board has them there, and otherwise in a row under it.
fn the_box(canvas: &mut Canvas<'_>, set: Set, shown: Button, from: (i32, i32), to: (i32, i32)) {
    let (left, top, right, bottom) = (from.0 + 2, from.1 + 2, to.0 - 1 - SIZE, to.1 - 1 - SIZE);
    let corners = canvas.surface.corners.into_iter().flatten();
    let corners = corners.zip([(left, top), (right, top), (right, bottom), (left, bottom)]);
    let mut places: Vec<_> = corners.filter_map(|(button, place)| Some((button?, place))).collect();
    let mut floor = to.1 - 2;
    if places.iter().all(|&(button, _)| button != shown) {
        (places, floor) = (in_a_row(left + 2, bottom), bottom - 3);
    }
    canvas.scenery(None, |canvas| {
        canvas.plate(Ink::named("k"), (from.0 - 1, from.1 - 1), (to.0 + 1, to.1 + 1));
        canvas.plate(Ink::named("tab"), from, to);
        canvas.paint(set.land.sky[0], (from.0 + 15, top), (to.0 - 15, floor));
        canvas.paint(set.land.ground, (from.0 + 15, top.midpoint(floor)), (to.0 - 15, floor));
    });
    buttons(canvas, &places, shown);
}

fn buttons(canvas: &mut Canvas<'_>, places: &[(Button, (i32, i32))], shown: Button) {
    for &(button, (x, y)) in places {
        let sprite = art::sprite(hints::sign_of(button));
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
