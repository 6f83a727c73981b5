//! The pictures of a proof: animals in pairs, a sum that stays the same, and weights.

use super::motion::glide;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT, TINY_WIDTH};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::pixels::px;
use crate::view::{Figure, Group, Picture};

const ROW: i32 = TINY_HEIGHT + 3;
const PAIR_WIDTH: i32 = 2 * TINY_WIDTH + 1;
const GAP: i32 = 5;

/// The figures, and a row above them for the one that changes sides.
pub const SUM_HEIGHT: i32 = TINY_HEIGHT + FIGURE_HEIGHT;

pub fn pairs_height(groups: &[Group]) -> i32 {
    ROW * px(groups.len()) - 1
}

/// A row for each group: its count, pairs that stand on a line, dots for those that there is no
/// room for, and at the far end the odd one out.
pub fn pairs(canvas: &mut Canvas<'_>, groups: &[Group], width: i32, top: i32) {
    let widest = groups.iter().map(|group| Font::Small.width(&group.count.to_string())).max();
    let first = widest.unwrap_or(0) + GAP;
    let odd_one = width - TINY_WIDTH - 1;
    let room = (odd_one - first - 2 * GAP) / (PAIR_WIDTH + GAP);
    for (i, group) in (0..).zip(groups) {
        let (y, sprite, pairs) = (top + ROW * i, art::tiny(group.figure), px(group.count / 2));
        canvas.letters(Font::Small, &group.count.to_string(), At::Right(first - GAP), y + 1);
        let mut x = first;
        for _ in 0..pairs.min(room) {
            canvas.sprite(sprite, At::Left(x), y);
            canvas.sprite(sprite, At::Right(x + PAIR_WIDTH), y);
            canvas.fill((x, y + TINY_HEIGHT + 1), (x + PAIR_WIDTH - 1, y + TINY_HEIGHT + 1));
            x += PAIR_WIDTH + GAP;
        }
        if pairs > room {
            canvas.dots((x, y + TINY_HEIGHT - 1), (x + 6, y + TINY_HEIGHT - 1), 3);
        }
        if group.count % 2 == 1 {
            canvas.sprite(sprite, At::Left(odd_one), y);
        }
    }
}

/// One of the second group hops over and joins the first, while the sum beside them stands still.
pub fn sum(canvas: &mut Canvas<'_>, [first, second]: [Group; 2], frame: u32, width: i32, top: i32) {
    let hops = second.count.min(2);
    let done = (frame / Picture::SUM_FRAMES).min(hops);
    let total = (first.count + second.count).to_string();
    let fits_body = 2 * FIGURE_HEIGHT + 3 * Font::Body.width(&total) + 8 * GAP <= width;
    let (font, gap) = if fits_body { (Font::Body, GAP) } else { (Font::Small, 1) };
    let (number, sign) = (font.width(&total) + gap, font.width("=") + gap);
    let term = FIGURE_HEIGHT + 1 + number;
    let used = 2 * (term + sign) + number - gap;
    let left = (width - used) / 2;
    let (y, level) = (top + TINY_HEIGHT, top + SUM_HEIGHT - font.height() - 2);
    let terms =
        [(first.figure, first.count + done, "+"), (second.figure, second.count - done, "=")];
    for (i, (figure, count, symbol)) in (0..).zip(terms) {
        let x = left + (term + sign) * i;
        canvas.sprite(art::small(figure), At::Left(x), y);
        canvas.letters(font, &count.to_string(), At::Left(x + FIGURE_HEIGHT + 1), level);
        canvas.letters(font, symbol, At::Left(x + term), level);
    }
    canvas.letters(font, &total, At::Left(left + 2 * (term + sign)), level);
    if done < hops {
        let step = frame % Picture::SUM_FRAMES;
        let figure = if 2 * step < Picture::SUM_FRAMES { second.figure } else { first.figure };
        let x = glide(left + term + sign, left, step, Picture::SUM_FRAMES - 1) + 3;
        canvas.moving(|canvas| canvas.sprite(art::tiny(figure), At::Left(x), top));
    }
}

pub fn weights_height() -> i32 {
    FIGURE_HEIGHT + 1 + Font::Small.height()
}

/// Each kind stands over its weight, which has its sign.
pub fn weights(canvas: &mut Canvas<'_>, weights: &[(Figure, i64)], width: i32, top: i32) {
    let pitch = (width / px(weights.len().max(1))).min(2 * FIGURE_HEIGHT);
    let first = (width - pitch * (px(weights.len()) - 1)) / 2;
    for (i, &(figure, weight)) in (0..).zip(weights) {
        let at = At::Centre(first + pitch * i);
        canvas.sprite(art::small(figure), at, top);
        canvas.letters(Font::Small, &format!("{weight:+}"), at, top + FIGURE_HEIGHT + 1);
    }
}
