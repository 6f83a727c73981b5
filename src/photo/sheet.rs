//! Finds what a drawing is on: nothing at all, a dark ground, or paper that may lie in a frame or on a table.

use super::cutout::{self, Colour};
use super::grid::{Grid, quantile};
use super::shrink::Pixel;

pub type Rgb = [u8; 3];

/// A pixel is a part of a picture with a transparent background from this opacity on.
const OPAQUE: u8 = 80;

/// A pixel belongs to a frame if none of its parts differs from the frame's by more.
const FRAME_TOLERANCE: u8 = 6;

/// A table is darker than the paper by at least so much, of 255.
const TABLE_CONTRAST: u8 = 60;

pub enum Subject {
    /// `sheet` is true wherever there may be paper.
    Paper {
        photo: Grid<Rgb>,
        sheet: Grid<bool>,
    },
    /// A drawing that has nothing behind it, and has yet to be filled in.
    Lines(Grid<Option<Colour>>),
    Figure(Grid<Option<Colour>>),
}

pub fn opaque_colours(picture: &Grid<Pixel>) -> Grid<Option<Colour>> {
    picture.map(|[colour @ .., opacity]| (opacity >= OPAQUE).then(|| Colour::nearest(colour)))
}

pub fn find(mut picture: Grid<Pixel>) -> Subject {
    let opaque = picture.map(|pixel| pixel[3] >= OPAQUE);
    if opaque.count() < opaque.cells.len() {
        // A cutout that was saved comes back as it is.
        let is_tiny = picture.longer_side() <= cutout::SIDE + 1;
        match opaque.bounds_where(|it| it) {
            // Round corners, a window's shadow or a rubbed-out spot leave a picture its background.
            Some(bounds) if !is_tiny && 100 * opaque.count() > 93 * bounds.area() => {
                picture = picture.cropped(&bounds);
            }
            _ if !is_tiny && 2 * opaque.holes().count() > opaque.count() => {
                return Subject::Lines(opaque_colours(&picture));
            }
            _ => return Subject::Figure(opaque_colours(&picture)),
        }
    }
    let usual = median(picture.border().filter(|it| it[3] >= OPAQUE).map(|[rgb @ .., _]| rgb));
    let photo = picture.map(|[rgb @ .., opacity]| if opacity >= OPAQUE { rgb } else { usual });
    on_a_table(without_a_frame(photo))
}

fn median(colours: impl Iterator<Item = Rgb>) -> Rgb {
    let colours: Vec<_> = colours.collect();
    [0, 1, 2].map(|part| quantile(colours.iter().map(|colour| colour[part]), 500))
}

fn difference(one: Rgb, other: Rgb) -> u8 {
    (0..3).map(|part| one[part].abs_diff(other[part])).max().unwrap_or(0)
}

/// Any ink, and nearly any table, takes away much of at least one of red, green and blue.
pub fn paleness([red, green, blue]: Rgb) -> u8 {
    red.min(green).min(blue)
}

/// A frame is of one flat colour, around a rectangle that is another all along its edge.
fn without_a_frame(photo: Grid<Rgb>) -> Grid<Rgb> {
    let frame = photo.at(0, 0);
    let inside = photo.map(|colour| difference(colour, frame) > FRAME_TOLERANCE);
    let Some(mut bounds) = inside.bounds_where(|it| it) else { return photo };
    let is_framed =
        bounds.area() < photo.cells.len() && bounds.columns.len().min(bounds.rows.len()) > 40;
    if is_framed {
        // A JPEG blurs the frame's edge.
        for span in [&mut bounds.columns, &mut bounds.rows] {
            *span = span.start + 4..span.end - 4;
        }
        let edge: Vec<_> = inside.cropped(&bounds).border().collect();
        if 10 * edge.iter().filter(|&&it| it).count() >= 9 * edge.len() {
            return photo.cropped(&bounds);
        }
    }
    photo
}

/// If the photo is dark all round, the pale thing in it is a sheet, or else the drawing itself.
fn on_a_table(photo: Grid<Rgb>) -> Subject {
    let table = median(photo.border());
    let brightness = |colour: Rgb| colour.into_iter().max().unwrap_or(0);
    let contrast = |measure: &dyn Fn(Rgb) -> u8| {
        quantile(photo.cells.iter().copied().map(measure), 995).saturating_sub(measure(table))
    };
    let to_paper = contrast(&paleness);
    let pale = photo.map(|colour| paleness(colour) > paleness(table) + to_paper / 3);
    let largest =
        pale.with_only(pale.patches(true).into_iter().max_by_key(Vec::len).unwrap_or_default());
    let is_surrounded =
        |mask: &Grid<bool>| 4 * mask.border().filter(|&it| it).count() < mask.border().count();
    if to_paper >= TABLE_CONTRAST && is_surrounded(&largest) {
        let sheet = largest.zip(&largest.holes(), bool::max);
        let spanned = spanned(&sheet);
        // A sheet has straight sides, and more paper than ink.
        if let Some(bounds) = sheet.bounds_where(|it| it)
            && 100 * sheet.count() > 85 * spanned.count()
            && 5 * largest.count() > 2 * sheet.count()
        {
            let inner = spanned.spread(bounds.longer_side() / 60 + 1, bool::min);
            return Subject::Paper { photo: photo.cropped(&bounds), sheet: inner.cropped(&bounds) };
        }
    }
    let to_chalk = contrast(&brightness);
    let drawn = photo.map(|colour| brightness(colour) > brightness(table) + to_chalk / 2);
    if brightness(table) < 90 && to_chalk >= TABLE_CONTRAST && is_surrounded(&drawn) {
        return Subject::Lines(photo.zip(&drawn, |colour, it| it.then(|| Colour::nearest(colour))));
    }
    Subject::Paper { sheet: photo.map(|_| true), photo }
}

/// Each row filled in from its first cell that is set to its last.
fn spanned(mask: &Grid<bool>) -> Grid<bool> {
    let mut spanned = mask.clone();
    for row in spanned.cells.chunks_mut(mask.width) {
        if let (Some(first), Some(last)) =
            (row.iter().position(|&it| it), row.iter().rposition(|&it| it))
        {
            row[first..last].fill(true);
        }
    }
    spanned
}
