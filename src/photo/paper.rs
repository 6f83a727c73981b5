//! Tells a drawing from the paper that it is on, and from the table around that.

use super::cutout::Colour;
use super::decode::Pixel;
use super::grid::Grid;

/// The light on the paper is measured in so many squares along the longer side.
const SQUARES: usize = 16;

/// With white paper at 255, ink is darker than the first or more colourful than the second. A
/// shadow on the paper is neither.
const DARK: u8 = 150;
const COLOURFUL: u8 = 55;

/// A pixel is a part of a picture with a transparent background from this opacity on.
const OPAQUE: u8 = 80;

/// `None` for each pixel that is not the drawing's. Paper that the drawing encloses stays, as white.
pub fn remove(photo: &Grid<Pixel>) -> Grid<Option<Colour>> {
    let (width, height) = (photo.width, photo.height);
    if photo.cells.iter().any(|pixel| pixel[3] < OPAQUE) {
        return Grid::new(width, height, |x, y| {
            let [colour @ .., opacity] = photo.at(x, y);
            (opacity >= OPAQUE).then(|| Colour::nearest(colour))
        });
    }
    let even = evenly_lit(photo);
    let ink = without_specks_or_table(&Grid::new(width, height, |x, y| {
        let (least, most) = (darkest(even.at(x, y)), even.at(x, y).into_iter().max().unwrap_or(0));
        least < DARK && most < DARK + COLOURFUL || most - least > COLOURFUL
    }));
    let inside = enclosed(&ink);
    Grid::new(width, height, |x, y| match (ink.at(x, y), inside.at(x, y)) {
        (true, _) => Some(Colour::nearest(even.at(x, y))),
        (false, is_inside) => is_inside.then_some(Colour::WHITE),
    })
}

/// Any ink takes away most of at least one of red, green and blue.
fn darkest([red, green, blue]: [u8; 3]) -> u8 {
    red.min(green).min(blue)
}

/// The colour that a tenth of some pixels are paler than.
fn palest(mut colours: Vec<[u8; 3]>) -> [u8; 3] {
    let place = colours.len() * 9 / 10;
    *colours.select_nth_unstable_by_key(place, |&colour| darkest(colour)).1
}

/// The photo as it would be if its paper were white all over.
fn evenly_lit(photo: &Grid<Pixel>) -> Grid<[u8; 3]> {
    let colour = |[colour @ .., _]: Pixel| colour;
    let paper = palest(photo.cells.iter().copied().map(colour).collect());
    let side = photo.width.max(photo.height).div_ceil(SQUARES);
    let squares = Grid::new(photo.width.div_ceil(side), photo.height.div_ceil(side), |x, y| {
        let (columns, rows) =
            (x * side..photo.width.min((x + 1) * side), y * side..photo.height.min((y + 1) * side));
        darkest(palest(
            rows.flat_map(|y| columns.clone().map(move |x| colour(photo.at(x, y)))).collect(),
        ))
    });
    // A square may be all ink, so it takes the light of the palest square near it.
    let light = Grid::new(squares.width, squares.height, |x, y| {
        let near = |at: usize, end: usize| at.saturating_sub(2)..end.min(at + 3);
        let all = near(y, squares.height).flat_map(|y| near(x, squares.width).map(move |x| (x, y)));
        all.map(|(x, y)| squares.at(x, y)).max().unwrap_or(0).max(darkest(paper) / 5 * 3)
    });
    Grid::new(photo.width, photo.height, |x, y| {
        let (own, light) = (photo.at(x, y), u32::from(light.at(x / side, y / side)));
        std::array::from_fn(|i| {
            let white = u32::from(paper[i]) * light / u32::from(darkest(paper)).max(1);
            u8::try_from(u32::from(own[i]) * 255 / white.max(1)).unwrap_or(u8::MAX)
        })
    })
}

/// A table lies along a long stretch of the photo's border. A speck is far smaller than the
/// drawing, and is not among its lines as an eye is.
fn without_specks_or_table(ink: &Grid<bool>) -> Grid<bool> {
    let mut patches = ink.patches(true);
    let along_the_border =
        |patch: &[usize]| patch.iter().filter(|&&it| ink.is_on_the_border(it)).count();
    let is_table = |patch: &[usize]| along_the_border(patch) > (ink.width + ink.height) / 10;
    let largest = |patches: &[Vec<usize>]| patches.iter().map(Vec::len).max().unwrap_or(0);
    let smallest_drawing = ink.cells.len() / 2000;
    if patches.iter().any(|patch| !is_table(patch) && patch.len() > smallest_drawing) {
        patches.retain(|patch| !is_table(patch));
    }
    let least = (largest(&patches) / 25).max(smallest_drawing);
    let lines = patches.iter().filter(|patch| patch.len() > least).flatten();
    let span = |along: &dyn Fn(usize) -> usize| {
        let all = lines.clone().map(|&place| along(place));
        all.clone().min().unwrap_or(1)..=all.max().unwrap_or(0)
    };
    let (columns, rows) = (span(&|place| place % ink.width), span(&|place| place / ink.width));
    let mut kept = Grid::new(ink.width, ink.height, |_, _| false);
    for &place in patches.iter().filter(|patch| patch.len() > least / 20).flatten() {
        kept.cells[place] =
            columns.contains(&(place % ink.width)) && rows.contains(&(place / ink.width));
    }
    kept
}

/// The ink and all that it encloses. An outline need not be quite closed.
fn enclosed(ink: &Grid<bool>) -> Grid<bool> {
    let (mut shape, gap) = (ink.clone(), ink.width.max(ink.height) / 100);
    shape.spread(true, gap);
    for patch in shape.patches(false) {
        if !patch.iter().any(|&place| ink.is_on_the_border(place)) {
            for place in patch {
                shape.cells[place] = true;
            }
        }
    }
    shape.spread(false, gap + 1);
    shape
}
