//! Tells a drawing from its paper, in any light.
//!
//! A line is darker than the paper on both sides of it, which the edge of a shadow is not. A patch of
//! colour is darker than the paper all round it, while a shadow or a table reaches the photo's border.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{Grid, quantile};
use super::ruling;
use super::sheet::{Rgb, paleness};

/// Nothing wider than the photo's longer side divided by this is a line.
const LINES_TO_A_SIDE: usize = 24;

/// A strength is how much of the light the ink takes, of 255. A line is weaker than the first
/// nowhere, and reaches the second somewhere. In a pale drawing both are lower, down to these floors.
const WEAK: u8 = 30;
const STRONG: u8 = 60;
const WEAKEST: u8 = 6;
const LEAST_STRONG: u8 = 18;

/// No paper is as rough as this, of 255.
const MOST_GRAIN: u8 = 50;

/// A patch is at least so strong if it is grey, or so much stronger in one colour than in another.
const GREY_PATCH: u8 = 110;
const COLOURED_PATCH: u8 = 40;

/// The colour of each pixel of ink, as it would be on white paper. `None` if there is hardly any
/// bare paper, as in a photo of a room.
pub fn find(photo: &Grid<Rgb>, sheet: &Grid<bool>) -> Option<Grid<Option<Rgb>>> {
    let lighter = |one: Rgb, other: Rgb| [0, 1, 2].map(|part| one[part].max(other[part]));
    let darker = |one: Rgb, other: Rgb| [0, 1, 2].map(|part| one[part].min(other[part]));
    let radius = photo.longer_side() / LINES_TO_A_SIDE / 2 + 1;
    let without_lines = photo.spread(radius, lighter).spread(radius, darker);
    let parts = [0, 1, 2].map(|part| without_patches(&without_lines.map(|colour| colour[part])));
    let paper = Grid::new(photo.width, photo.height, |x, y| parts.each_ref().map(|it| it.at(x, y)));
    let white = white_of(&paper);
    let is_paper = paper.map(|own| may_be_paper(own, white));
    let cut_off = cut_off_patches(&is_paper).zip(sheet, bool::min);
    let sheet = sheet.zip(&is_paper.zip(&cut_off, bool::max), bool::min);

    // The grain of the paper and of the camera is as strong in a shadow as in the light.
    let losses = photo.zip(&without_lines, |own, around| strongest(loss(own, around)));
    let grain = quantile(losses.cells.iter().copied(), 500).saturating_mul(2);
    let of_lines = photo.zip(&without_lines, |own, around| {
        strongest(strengths(own.map(|part| part.saturating_add(grain)), around))
    });
    let lines =
        lines(&of_lines.zip(&sheet, |strength, is_on_it| if is_on_it { strength } else { 0 }));
    let patches = without_lines.zip(&paper, |own, around| {
        let strengths = strengths(own, around);
        let strongest = strongest(strengths);
        strongest >= GREY_PATCH || strongest - paleness(strengths) >= COLOURED_PATCH
    });
    let is_ink = lines.zip(&patches.zip(&sheet, bool::min), bool::max).zip(&cut_off, bool::max);
    let bare = sheet.zip(&is_ink, |is_on_it, is_ink| is_on_it && !is_ink).count();
    (4 * bare > photo.cells.len() && grain < MOST_GRAIN).then(|| {
        Grid::new(photo.width, photo.height, |x, y| {
            let light = strongest(shares(paper.at(x, y), white));
            is_ink.at(x, y).then(|| shares(shares(photo.at(x, y), white), [light; 3]))
        })
    })
}

/// The patches of colour that the border only just cuts off. A table lies along far more of it.
fn cut_off_patches(is_paper: &Grid<bool>) -> Grid<bool> {
    let is_drawn = |patch: &Vec<usize>| {
        let contact = patch.iter().filter(|&&place| is_paper.is_on_the_border(place)).count();
        2 * contact * contact < patch.len()
    };
    is_paper.with_only(is_paper.patches(false).into_iter().filter(is_drawn).flatten())
}

fn loss(own: Rgb, around: Rgb) -> Rgb {
    [0, 1, 2].map(|part| around[part].saturating_sub(own[part]))
}

fn strongest(parts: Rgb) -> u8 {
    parts.into_iter().max().unwrap_or(0)
}

/// Each part of a colour as a share of the same part of another, of 255 at most.
fn shares(own: Rgb, whole: Rgb) -> Rgb {
    [0, 1, 2].map(|part| {
        u8::try_from(u32::from(own[part]) * 255 / u32::from(whole[part]).max(1)).unwrap_or(u8::MAX)
    })
}

/// In a part that is nearly black anyway, noise must not count as ink.
fn strengths(own: Rgb, around: Rgb) -> Rgb {
    shares(loss(own, around), around.map(|part| part.max(64)))
}

/// The colour of the paper where it is well lit.
fn white_of(paper: &Grid<Rgb>) -> Rgb {
    let least = quantile(paper.cells.iter().copied().map(paleness), 700);
    let lit = paper.cells.iter().filter(|&&colour| paleness(colour) >= least);
    [0, 1, 2].map(|part| quantile(lit.clone().map(|colour| colour[part]), 500))
}

/// Paper in a shadow keeps its hue and some of its light. The grain of a table is no drawing.
fn may_be_paper(own: Rgb, white: Rgb) -> bool {
    let shares = shares(own, white);
    paleness(shares) > 64 && u32::from(paleness(shares)) * 5 > u32::from(strongest(shares)) * 2
}

/// Floods every dark hollow up to the lowest pass by which it would drain to the border.
fn without_patches(fine: &Grid<u8>) -> Grid<u8> {
    // The hollows are wide, so a coarse copy will do.
    let step = fine.longer_side() / 200 + 1;
    let coarse = Grid::new(fine.width.div_ceil(step), fine.height.div_ceil(step), |x, y| {
        fine.at(x * step, y * step)
    });
    let (mut levels, mut queue) = (coarse.map(|_| None), BinaryHeap::new());
    let border = (0..coarse.cells.len()).filter(|&place| coarse.is_on_the_border(place));
    queue.extend(border.map(|place| (Reverse(coarse.cells[place]), place)));
    while let Some((Reverse(level), place)) = queue.pop() {
        if levels.cells[place].is_none() {
            levels.cells[place] = Some(level);
            let next = coarse.neighbours(place).filter(|&next| levels.cells[next].is_none());
            queue.extend(next.map(|next| (Reverse(level.max(coarse.cells[next])), next)));
        }
    }
    // At a shadow's edge, the coarse copy must not be lighter than the fine one.
    let levels = levels.map(Option::unwrap_or_default).spread(1, u8::min);
    Grid::new(fine.width, fine.height, |x, y| fine.at(x, y).max(levels.at(x / step, y / step)))
}

/// The pixels that are a part of a line, by their strengths.
fn lines(strengths: &Grid<u8>) -> Grid<bool> {
    let peak = quantile(strengths.cells.iter().copied(), 998);
    let (weak, strong) = ((peak / 4).clamp(WEAKEST, WEAK), (peak / 2).clamp(LEAST_STRONG, STRONG));
    let faint = ruling::remove(strengths, weak);
    // A line may be joined only at its corners, or fade for a pixel.
    let is_strong = |patch: &Vec<usize>| {
        patch.iter().any(|&it| faint.cells[it] && strengths.cells[it] >= strong)
    };
    faint
        .with_only(faint.grown(1).patches(true).into_iter().filter(is_strong).flatten())
        .zip(&faint, bool::min)
}
