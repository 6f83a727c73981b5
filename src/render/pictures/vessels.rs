//! What travellers stand on as they cross. Each is as wide as its seats need.

use super::water::{self, HULL_HEIGHT};
use crate::puzzle::Side;
use crate::render::canvas::Canvas;
use crate::render::ink::Ink;
use crate::view::Vessel;

/// Where a vessel is. `deck` is its top row.
#[derive(Clone, Copy)]
pub struct Berth {
    pub left: i32,
    pub width: i32,
    pub deck: i32,
    pub heading: Side,
}

impl Berth {
    /// Fills the columns from one distance from the stern to another, in a row below the deck.
    fn row(self, canvas: &mut Canvas<'_>, row: i32, from: i32, to: i32) {
        let column = |along| {
            self.left + if self.heading == Side::Right { along } else { self.width - 1 - along }
        };
        canvas.fill((column(from), self.deck + row), (column(to), self.deck + row));
    }
}

pub fn draw(canvas: &mut Canvas<'_>, vessel: Vessel, berth: Berth) {
    let Berth { left, width, deck, .. } = berth;
    let last = width - 1;
    // For each row: how far it is set in from the stern, and from the bow.
    let outline = |canvas: &mut Canvas<'_>, colour, insets: [(i32, i32); HULL_HEIGHT as usize]| {
        canvas.in_ink(Ink::named(colour), |canvas| {
            for (row, (stern, bow)) in (0..).zip(insets) {
                berth.row(canvas, row, stern, last - bow);
            }
        });
    };
    let holes = |canvas: &mut Canvas<'_>, rows: &[i32], first, end, every| {
        canvas.moving(|canvas| {
            canvas.in_ink(Ink::BACKGROUND, |canvas| {
                for along in (first..end).step_by(every) {
                    for &row in rows {
                        berth.row(canvas, row, along, along);
                    }
                }
            });
        });
    };
    match vessel {
        Vessel::Lantern => water::planks(canvas, (left, left + width), deck),
        Vessel::Boat => outline(canvas, "hull", [(0, 0), (1, 1), (2, 2), (3, 3)]),
        Vessel::Canoe => {
            outline(canvas, "R", [(0, 0), (1, 1), (3, 3), (6, 6)]);
            holes(canvas, &[1], 4, last - 3, 2);
        }
        Vessel::Ship => {
            outline(canvas, "W", [(0, 0), (0, 1), (0, 2), (1, 3)]);
            holes(canvas, &[1], 3, last - 3, 4);
        }
        Vessel::Raft => {
            outline(canvas, "oar", [(0, 0); 4]);
            holes(canvas, &[1, 2, 3], 0, width, 4);
        }
        Vessel::Rocket => {
            outline(canvas, "W", [(4, 6), (2, 0), (2, 2), (4, 6)]);
            canvas.moving(|canvas| {
                canvas.in_ink(Ink::named("R"), |canvas| {
                    for (row, from, to) in [
                        (-1, 0, 1),
                        (0, 0, 4),
                        (3, 0, 4),
                        (4, 0, 1),
                        (1, last - 4, last),
                        (2, last - 4, last - 2),
                    ] {
                        berth.row(canvas, row, from, to);
                    }
                });
            });
            holes(canvas, &[1, 2], 7, last - 6, 5);
        }
    }
}

/// The flame of a rocket that is under way.
pub fn flame(canvas: &mut Canvas<'_>, berth: Berth, frame: u32) {
    let lengths = if frame.is_multiple_of(2) { [3, 1] } else { [1, 3] };
    canvas.moving(|canvas| {
        canvas.in_ink(Ink::named("O"), |canvas| {
            for (row, length) in (1..).zip(lengths) {
                berth.row(canvas, row, 1 - length, 0);
            }
        });
    });
}
