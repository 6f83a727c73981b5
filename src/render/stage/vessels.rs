//! What travellers stand on as they cross. Each is as wide as its seats need.

use crate::puzzle::Side;
use crate::render::art;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::Vessel;

pub const HULL_HEIGHT: i32 = 5;

/// Where a vessel is. `deck` is its top row.
#[derive(Clone, Copy)]
pub struct Berth {
    pub left: i32,
    pub width: i32,
    pub deck: i32,
    pub heading: Side,
}

impl Berth {
    /// The column at a distance from the stern.
    fn column(self, along: i32) -> i32 {
        self.left + if self.heading == Side::Right { along } else { self.width - 1 - along }
    }

    /// Paints from one distance from the stern to another, in some rows below the deck.
    fn paint(
        self,
        canvas: &mut Canvas<'_>,
        ink: Ink,
        (top, bottom): (i32, i32),
        (from, to): (i32, i32),
    ) {
        canvas.paint(
            ink,
            (self.column(from), self.deck + top),
            (self.column(to), self.deck + bottom),
        );
    }

    /// Each row has its colour, and is set in from the stern and from the bow.
    fn hull(self, canvas: &mut Canvas<'_>, rows: [(&str, i32, i32); HULL_HEIGHT as usize]) {
        for (row, (colour, stern, bow)) in (0..).zip(rows) {
            self.paint(canvas, Ink::named(colour), (row, row), (stern, self.width - 1 - bow));
        }
    }

    /// Dark marks along it, such as portholes or the gaps between logs.
    fn marks(
        self,
        canvas: &mut Canvas<'_>,
        colour: &str,
        rows: (i32, i32),
        inset: i32,
        every: usize,
    ) {
        let ink = if canvas.is_colour() { Ink::named(colour) } else { Ink::BACKGROUND };
        for along in (inset..self.width - inset).step_by(every) {
            self.paint(canvas, ink, rows, (along, along + i32::from(every > 5)));
        }
    }
}

/// `time` is set while it is under way.
pub fn draw(canvas: &mut Canvas<'_>, vessel: Vessel, berth: Berth, time: Option<u32>) {
    let last = berth.width - 1;
    let beat = time.map(|time| px(time / 15 % 2));
    match vessel {
        Vessel::Lantern => lantern(canvas, berth),
        Vessel::Boat => {
            berth.hull(
                canvas,
                [("oar", 0, 0), ("hull", 1, 1), ("hull", 2, 2), ("plank", 3, 4), ("plank", 5, 7)],
            );
            berth.paint(canvas, Ink::named("oar"), (-2, -1), (last, last));
        }
        Vessel::Canoe => {
            berth.hull(canvas, [("R", 0, 0), ("R", 1, 1), ("R", 2, 2), ("D", 4, 4), ("D", 8, 8)]);
            berth.marks(canvas, "Y", (1, 1), 4, 3);
        }
        Vessel::Ship => {
            berth.hull(canvas, [("W", 0, 0), ("W", 0, 1), ("W", 0, 2), ("R", 1, 3), ("R", 2, 5)]);
            berth.marks(canvas, "b", (1, 1), 4, 6);
        }
        Vessel::Raft => {
            berth.hull(
                canvas,
                [("oar", 1, 1), ("oar", 0, 0), ("hull", 0, 0), ("hull", 0, 0), ("plank", 1, 1)],
            );
            berth.marks(canvas, "plank", (1, 4), 4, 5);
        }
        Vessel::Rocket => {
            berth.hull(canvas, [("W", 4, 7), ("W", 2, 3), ("W", 2, 0), ("t", 2, 3), ("t", 4, 7)]);
            for (rows, along) in [
                ((-2, 0), (0, 1)),
                ((0, 0), (0, 5)),
                ((4, 4), (0, 5)),
                ((1, 3), (last - 6, last - 3)),
                ((2, 2), (last - 3, last)),
            ] {
                berth.paint(canvas, Ink::named("R"), rows, along);
            }
            berth.marks(canvas, "b", (1, 2), 9, 7);
            if let Some(beat) = beat {
                berth.paint(canvas, Ink::named("O"), (1, 3), (-2 - beat, 1));
                berth.paint(canvas, Ink::named("Y"), (2, 2), (-5 - 2 * beat, 1));
            }
        }
    }
    if let (Some(beat), Vessel::Boat | Vessel::Canoe, true) = (beat, vessel, canvas.is_colour()) {
        let (grip, blade) =
            (berth.column(berth.width / 2), berth.column(berth.width / 2 - 6 + 9 * beat));
        canvas.in_ink(Ink::named("C"), |canvas| {
            canvas.dots((grip, berth.deck), (blade, berth.deck + HULL_HEIGHT + 1), 1);
        });
    }
}

/// It hangs from the bridge at the front of those who walk.
fn lantern(canvas: &mut Canvas<'_>, berth: Berth) {
    let (sprite, x) = (art::sprite("lantern"), berth.column(berth.width - 4));
    let y = berth.deck - 2;
    canvas.figure(sprite, At::Centre(x), y);
}
