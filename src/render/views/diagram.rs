//! A search's progress, drawn on the triangle of all mixtures of three things.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Triangle;

use super::{HEADING_HEIGHT, brief};
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::hints;
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::Diagram;
use crate::words::Message;

/// Between a corner of the triangle and its picture.
const GAP: i32 = 2;

pub fn draw(canvas: &mut Canvas<'_>, diagram: &Diagram) {
    labels(canvas, diagram);
    // A low display keeps its right half for the labels.
    let (top, tip) = if canvas.is_tall() {
        (HEADING_HEIGHT, canvas.width - FIGURE_HEIGHT - 2 * GAP)
    } else {
        (0, canvas.width / 2 - GAP)
    };
    let (base, bottom) = (FIGURE_HEIGHT + GAP, canvas.height - 1);
    let middle = top.midpoint(bottom);
    let picture_corners = [
        (0, top),
        (0, canvas.height - FIGURE_HEIGHT),
        (tip + 1 + GAP, middle + 1 - FIGURE_HEIGHT / 2),
    ];
    for (figure, (x, y)) in diagram.corners.into_iter().zip(picture_corners) {
        canvas.sprite(art::small(figure), At::Left(x), y);
    }
    let corners =
        [Point::new(base, top + 1), Point::new(base, bottom - 1), Point::new(tip, middle)];
    for i in 0..3 {
        canvas.dots(corners[i], corners[(i + 1) % 3], 3);
    }

    // The states are drawn one by one, for as long as they can be told apart.
    let total = px(diagram.region[0].iter().sum::<u32>());
    let is_sparse = !diagram.states.is_empty() && 3 * total <= 2 * (bottom - top);
    let [a, b, c] = diagram.region.map(|counts| place(counts, corners));
    canvas.in_ink(Ink::ACCENT, |canvas| canvas.triangle(Triangle::new(a, b, c), !is_sparse));
    for &counts in if is_sparse { &diagram.states[..] } else { &diagram.region } {
        let Point { x, y } = place(counts, corners);
        let is_pure = counts.iter().filter(|&&count| count > 0).count() < 2;
        let radius = i32::from(is_pure);
        canvas.fill((x - radius, y - radius), (x + radius, y + radius));
    }
}

fn labels(canvas: &mut Canvas<'_>, diagram: &Diagram) {
    let states =
        |key| Message::new(key).with("states", diagram.noun.clone().count(diagram.reached));
    let edge = At::Right(canvas.width);
    if canvas.is_tall() {
        canvas.label(Font::Body, &states("diagram-reached"), canvas.middle(), 2);
        canvas.label(Font::Small, &diagram.step, edge, HEADING_HEIGHT);
        canvas.label(Font::Small, &Message::new("hint-skip"), edge, hints::top(canvas));
    } else {
        let last_line = canvas.height - Font::Small.height() - 1;
        canvas.label(Font::Small, &diagram.step, edge, 0);
        canvas.label(Font::Small, &brief(diagram.reached), edge, last_line - Font::Small.height());
        canvas.label(Font::Small, &states("diagram-noun"), edge, last_line);
    }
}

/// A mixture lies between the corners, pulled towards each by that thing's share.
fn place(counts: [u32; 3], corners: [Point; 3]) -> Point {
    let weights = if counts == [0; 3] { [1; 3] } else { counts.map(px) };
    let total: i32 = weights.iter().sum();
    // Half of the divisor, so that the division rounds to the nearest pixel.
    let mut sum = Point::new_equal(total / 2);
    for (corner, weight) in corners.into_iter().zip(weights) {
        sum += corner * weight;
    }
    sum / total
}
