//! Two banks, the water between them, and the boat.

use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::px;
use crate::vocabulary::{Banks, Group, Side};

/// From one kind to the next, where each has its count under it.
const COUNTED_PITCH: i32 = 21;

/// The same, where each has its count beside it.
const COMPACT_PITCH: i32 = 23;

/// The least water that leaves the boat somewhere to go.
const NARROWEST_WATER: i32 = 34;

/// Whether any kind has several members. If none has, the pictures alone say who is where.
pub fn has_counts(banks: &Banks) -> bool {
    banks.left.iter().zip(&banks.right).any(|(left, right)| left.count + right.count > 1)
}

pub fn height(banks: &Banks) -> i32 {
    FIGURE_HEIGHT + if has_counts(banks) { Font::Body.height() + 2 } else { 3 }
}

pub fn draw(canvas: &mut Canvas<'_>, banks: &Banks, y: i32) {
    let widths =
        if has_counts(banks) { counted(canvas, banks, y) } else { lined_up(canvas, banks, y) };
    water(canvas, banks, widths, y + FIGURE_HEIGHT + 1);
}

/// Each kind has its own place on each bank. Returns the widths of the banks.
fn counted(canvas: &mut Canvas<'_>, banks: &Banks, y: i32) -> [i32; 2] {
    let width = COUNTED_PITCH * px(banks.left.len());
    for (groups, edge) in [(&banks.left, 0), (&banks.right, canvas.width - width)] {
        for (i, group) in present(groups) {
            let at = At::Centre(edge + COUNTED_PITCH * i + COUNTED_PITCH / 2);
            canvas.sprite(art::small(group.figure), at, y);
            canvas.letters(Font::Body, &group.count.to_string(), at, y + FIGURE_HEIGHT + 3);
        }
    }
    [width; 2]
}

/// Whoever is on a bank stands in a row from the display's edge. Returns the widths of the banks.
fn lined_up(canvas: &mut Canvas<'_>, banks: &Banks, y: i32) -> [i32; 2] {
    let pitch = FIGURE_HEIGHT + if banks.left.len() > 4 { 1 } else { 3 };
    let half = FIGURE_HEIGHT / 2;
    let (mut left, mut right) = (0, 0);
    for (_, group) in present(&banks.left) {
        canvas.sprite(art::small(group.figure), At::Centre(left + half - 1), y);
        left += pitch;
    }
    for (_, group) in present(&banks.right).rev() {
        canvas.sprite(art::small(group.figure), At::Centre(canvas.width - right - half), y);
        right += pitch;
    }
    // A bank keeps its usual width, unless the crowd on the other needs the room.
    let land = canvas.width - NARROWEST_WATER;
    let usual = land / 2 - 1;
    let width = |own_crowd: i32, other_crowd: i32| own_crowd.max(usual.min(land - other_crowd));
    [width(left, right), width(right, left)]
}

/// The counts go beside the pictures while they are short, and otherwise the kinds go in rows.
pub fn draw_compact(canvas: &mut Canvas<'_>, banks: &Banks) {
    let are_few = banks.left.iter().chain(&banks.right).all(|group| group.count < 10);
    let width = COMPACT_PITCH * px(banks.left.len()) - 1;
    for (groups, edge) in [(&banks.left, 0), (&banks.right, canvas.width - width + 1)] {
        for (i, group) in present(groups) {
            let (sprite, x, y) = if are_few {
                (art::small(group.figure), edge + COMPACT_PITCH * i, 0)
            } else {
                (art::tiny(group.figure), edge + 6, (Font::Small.height() + 1) * i)
            };
            canvas.sprite(sprite, At::Left(x), y);
            let (beside, level) = (x + sprite.width + 1, y + sprite.height - Font::Small.height());
            canvas.letters(Font::Small, &group.count.to_string(), At::Left(beside), level);
        }
    }
    water(canvas, banks, [width; 2], FIGURE_HEIGHT + 2);
}

/// The kinds that have anyone here, each with its place among all the kinds.
fn present(groups: &[Group]) -> impl DoubleEndedIterator<Item = (i32, &Group)> {
    groups.iter().enumerate().filter(|(_, group)| group.count > 0).map(|(i, group)| (px(i), group))
}

fn water(canvas: &mut Canvas<'_>, banks: &Banks, widths: [i32; 2], ground: i32) {
    let (left_shore, right_shore) = (widths[0], canvas.width - widths[1]);
    let boat = art::sprite(if banks.has_rower { "rowed-boat" } else { "empty-boat" });
    let mooring = match banks.boat {
        Side::Left => At::Left(left_shore + 1),
        Side::Right => At::Right(right_shore - 1),
    };
    canvas.sprite(boat, mooring, ground - boat.height);
    canvas.fill((0, ground), (left_shore - 1, ground));
    canvas.fill((right_shore, ground), (canvas.width - 1, ground));
    for (i, x) in (0..).zip((left_shore + 2..right_shore - 3).step_by(3)) {
        let y = ground + i % 2;
        canvas.fill((x, y), (x + 1, y));
    }
}
