//! What lies between two banks.

use crate::render::art::TINY_WIDTH;
use crate::render::canvas::Canvas;
use crate::render::ink::Ink;

pub const HULL_HEIGHT: i32 = 4;
pub const SEAT_WIDTH: i32 = TINY_WIDTH + 1;

pub fn water(
    canvas: &mut Canvas<'_>,
    (left, right): (i32, i32),
    width: i32,
    ground: i32,
    ripple: i32,
) {
    canvas.fill((0, ground), (left - 1, ground));
    canvas.fill((right, ground), (width - 1, ground));
    for (i, x) in (ripple..).zip((left + 2..right - 3).step_by(3)) {
        let y = ground + i % 2;
        canvas.fill((x, y), (x + 1, y));
    }
}

/// A stream that comes out of the wood, and widens as it comes nearer.
pub fn painted_water(canvas: &mut Canvas<'_>, (left, right): (i32, i32), ground: i32, ripple: i32) {
    for row in -11..12 {
        let distance: i32 = 9 * (-2 - row).max(0);
        let inset = (right - left) * distance.isqrt() / 22 - row.max(0) / 5;
        let (from, to, y) = (left + inset, right - 1 - inset, ground + row);
        canvas.behind("sand", |canvas| canvas.fill((from - 1, y), (to + 1, y)));
        let colour = if row < -3 { "deep water" } else { "water" };
        canvas.behind(colour, |canvas| canvas.fill((from, y), (to, y)));
        if row % 3 == 0 {
            let first = from + 1 + (ripple / 2 + 5 * row).rem_euclid(11);
            for x in (first..to - 3).step_by(11) {
                canvas.behind("ripple", |canvas| canvas.fill((x, y), (x + 2, y)));
            }
        }
    }
}

/// Planks on posts.
pub fn bridge(canvas: &mut Canvas<'_>, (left, right): (i32, i32), ground: i32) {
    canvas.behind("hull", |canvas| {
        canvas.fill((left, ground - 2), (right - 1, ground - 2));
        // Only colour can keep a railing apart from those who walk in front of it.
        let top = ground - if canvas.is_colour() { 6 } else { 2 };
        canvas.fill((left, top), (right - 1, top));
        for post in (left..right).step_by(6).chain([right - 1]) {
            canvas.fill((post, top), (post, ground));
        }
    });
}

/// A bridge with no railing, whose deck is at row `top`.
pub fn planks(canvas: &mut Canvas<'_>, (left, right): (i32, i32), top: i32) {
    canvas.in_ink(Ink::named("hull"), |canvas| {
        canvas.fill((left, top), (right - 1, top + 1));
        for post in (left..right).step_by(6).chain([right - 1]) {
            canvas.fill((post, top), (post, top + HULL_HEIGHT - 1));
        }
    });
}
