//! What lies between two banks: water or empty space, and a bridge.

use super::set::{Set, every, scatter};
use super::vessels::HULL_HEIGHT;
use super::voyage::ACROSS;
use crate::render::canvas::Canvas;
use crate::render::ink::Ink;
use crate::render::pixels::px;

/// The width of the water at the horizon.
const NARROWEST: i32 = 7;

pub struct Shores {
    /// Their columns in the foreground.
    pub left: i32,
    pub right: i32,
    /// How far the view has slid from the left bank, of [`ACROSS`].
    pub slid: i32,
    pub horizon: i32,
    /// The row down to which the far bank is seen, after which the water opens out.
    pub widens: i32,
    pub pan: i32,
    pub deck: i32,
}

impl Shores {
    /// The water's first column in a row, and the first after it. It narrows into the distance.
    fn at(&self, y: i32) -> (i32, i32) {
        let (wide, near) = (self.right - self.left - NARROWEST, (y - self.widens).max(0));
        let land = if self.widens > self.horizon {
            (wide - (y - self.horizon) / 3 - 3 * near * near).max(0)
        } else {
            let depth = (self.deck - 6 - self.horizon).max(1);
            wide * (depth.pow(2) - near.min(depth).pow(2)).pow(2) / depth.pow(2) / depth.pow(2)
        };
        let bend = [0, 1, 1, 0, 0, -1, -1, 0][(y / 3).rem_euclid(8).unsigned_abs() as usize];
        (
            self.left + 1 + land * self.slid / ACROSS + bend,
            self.right - 1 - land * (ACROSS - self.slid) / ACROSS + bend,
        )
    }
}

pub fn draw(canvas: &mut Canvas<'_>, set: Set, shores: &Shores) {
    if !canvas.is_colour() {
        return in_lines(canvas, set, shores);
    }
    canvas.scenery(set.shade(), |canvas| {
        for y in shores.horizon..canvas.height {
            let (from, to) = shores.at(y);
            canvas.paint(set.land.beach, (from - 2, y), (to + 1, y));
            canvas.paint(set.land.water, (from, y), (to - 1, y));
            ripples(canvas, set, (from + 1, to - 1), y, shores.pan);
        }
    });
}

/// Nothing but water, from a row down.
pub fn open(canvas: &mut Canvas<'_>, set: Set, top: i32, pan: i32) {
    canvas.scenery(set.shade(), |canvas| {
        canvas.paint(set.land.beach, (0, top - 1), (canvas.width, top));
        canvas.paint(set.land.water, (0, top), (canvas.width, canvas.height));
        for y in top + 1..canvas.height {
            ripples(canvas, set, (-4, canvas.width + 4), y, pan);
        }
    });
}

/// In space they are stars.
fn ripples(canvas: &mut Canvas<'_>, set: Set, (from, to): (i32, i32), y: i32, pan: i32) {
    if y % 4 != 0 {
        return;
    }
    let (length, ink) = if set.land.is_airless() {
        (0, Ink::named("moon"))
    } else {
        (3, set.land.water.mixed(Ink::named("ripple"), 9))
    };
    let sway = px(set.time / 18 + y.unsigned_abs() / 4) % 2 * length.min(1);
    for (_, x) in every(27, pan + scatter(y, 27) + sway, canvas.width)
        .filter(|&(_, x)| from <= x && x + length < to)
    {
        canvas.paint(ink, (x, y), (x + length, y));
    }
}

/// On a display of one colour: each bank's edge, and waves or stars beside the keel.
fn in_lines(canvas: &mut Canvas<'_>, set: Set, shores: &Shores) {
    let keel = shores.deck + HULL_HEIGHT - 1;
    canvas.behind("text", |canvas| {
        for x in [shores.left, shores.right - 1] {
            canvas.dots((x, keel), (x, shores.horizon), 3);
        }
        for (i, x) in every(3, shores.pan, canvas.width)
            .filter(|&(_, x)| shores.left < x && x + 2 < shores.right)
        {
            if !set.land.is_airless() {
                canvas.fill((x, keel - i % 2), (x + 1, keel - i % 2));
            } else if i % 3 == 0 {
                canvas.dots((x, keel - scatter(i, 4)), (x, keel - scatter(i, 4)), 1);
            }
        }
    });
}

/// Planks from one column to another, whose top is at row `deck`.
pub fn bridge(canvas: &mut Canvas<'_>, set: Set, (left, right): (i32, i32), deck: i32, pan: i32) {
    let (left, right) = ((left - 2).max(-1), (right + 1).min(canvas.width));
    canvas.scenery(set.shade().filter(|_| set.is_a_dream), |canvas| {
        let (wood, dark) = (Ink::named("oar"), Ink::named("hull"));
        canvas.paint(wood, (left, deck), (right, deck + 1 + i32::from(canvas.is_colour())));
        // Only colour can keep a railing apart from those who walk in front of it.
        let top = if canvas.is_colour() { deck - 7 } else { deck };
        canvas.paint(dark, (left, top), (right, top));
        for (_, x) in every(9, pan, canvas.width).filter(|&(_, x)| left <= x && x <= right) {
            canvas.paint(dark, (x, top), (x, deck + HULL_HEIGHT - 1));
        }
    });
}
