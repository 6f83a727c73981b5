//! Two planets, and the stars between them.

use std::ops::Range;

use crate::render::art;
use crate::render::canvas::{At, Canvas};

/// The sky over a planet whose ground begins at a row, down to row `height`.
pub fn backdrop(canvas: &mut Canvas<'_>, ground: i32, height: i32) {
    let right = canvas.width - 1;
    canvas.behind("space", |canvas| canvas.fill((0, 0), (right, height)));
    stars(canvas, 0..right, 1..ground - 2, 5);
    canvas.behind("moon", |canvas| canvas.sprite(art::sprite("planet"), At::Centre(right / 2), 3));
    canvas.behind("dust", |canvas| canvas.fill((0, ground), (right, height)));
}

/// One star for every so many columns.
pub fn stars(canvas: &mut Canvas<'_>, columns: Range<i32>, rows: Range<i32>, every: usize) {
    let height = (rows.end - rows.start).max(1);
    canvas.behind("moon", |canvas| {
        for (i, x) in (3..).zip(columns.step_by(every)) {
            let y = rows.start + (i * i * 7 + i * i * i / 3) % height;
            canvas.dots((x, y), (x, y), 1);
        }
    });
}

/// On a colour display, parts the ground from row `top` down into two planets with round edges.
pub fn gap(canvas: &mut Canvas<'_>, (left, right): (i32, i32), top: i32, rows: i32) {
    for row in 0..rows {
        let (inset, y) = (4 - (4 * row).isqrt().min(6), top + row);
        canvas.behind("home planet", |canvas| canvas.fill((0, y), (left - inset, y)));
        canvas.behind("space", |canvas| canvas.fill((left - inset, y), (right - 1 + inset, y)));
    }
    stars(canvas, left + 4..right - 3, top..top + rows, 6);
}

/// On a display of one colour, the rim of each planet and the stars between them.
pub fn rims(canvas: &mut Canvas<'_>, (left, right): (i32, i32), width: i32, rows: Range<i32>) {
    let ground = rows.end - 2;
    canvas.fill((0, ground), (left - 4, ground));
    canvas.fill((left - 3, ground + 1), (left - 1, ground + 1));
    canvas.fill((right + 3, ground), (width - 1, ground));
    canvas.fill((right, ground + 1), (right + 2, ground + 1));
    stars(canvas, left + 2..right - 1, rows.start..rows.start + 4, 7);
}
