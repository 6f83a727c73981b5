//! Makes one whole figure of the ink on a sheet.

use std::ops::Range;

use super::cutout::{Colour, SIDE};
use super::grid::{Bounds, Grid, quantile};
use super::sheet::{Rgb, paleness};

/// Ink belongs together across a gap of up to twice the photo's longer side divided by this.
const GAPS_TO_A_SIDE: usize = 50;

/// An outline is closed across gaps of twice so many thousandths of the figure's size.
const CLOSING_RADII: [usize; 3] = [5, 20, 50];

/// The darkest lines of a pale drawing are made to take so much of the light, of 255.
const FULL_STRENGTH: u32 = 200;

/// `None` if there is nothing but specks, or an edge of the paper.
pub fn on_paper(ink: &Grid<Option<Rgb>>) -> Option<Grid<Option<Colour>>> {
    let chosen = likeliest(ink)?;
    let bounds = chosen.bounds_where(|it| it)?;
    let shorter_side = bounds.columns.len().min(bounds.rows.len());
    if 20 * bounds.longer_side() < ink.longer_side() || 12 * shorter_side < bounds.longer_side() {
        return None;
    }
    let ink = ink.zip(&chosen, |colour, is_chosen| colour.filter(|_| is_chosen)).cropped(&bounds);
    Some(filled(&bold(&ink)))
}

/// Of the groups of ink that are apart, the one that is large, dark and near the middle, with whatever
/// lies within its bounds.
fn likeliest(colours: &Grid<Option<Rgb>>) -> Option<Grid<bool>> {
    let ink = &colours.map(|it| it.is_some());
    let darkness = |places: &[usize]| {
        let inked = places.iter().filter_map(|&place| colours.cells[place]);
        usize::from(u8::MAX - quantile(inked.map(paleness), 200))
    };
    let darkest =
        usize::from(u8::MAX - quantile(colours.cells.iter().flatten().copied().map(paleness), 50));
    let is_drawn = |stroke: &[usize]| !is_an_edge(ink, stroke, 3 * darkness(stroke) < 2 * darkest);
    let speck = (ink.longer_side() / 150).pow(2);
    let strokes = ink.grown(1).patches(true).into_iter().map(|mut stroke| {
        stroke.retain(|&place| ink.cells[place]);
        stroke
    });
    let ink = ink.with_only(strokes.filter(|it| it.len() > speck && is_drawn(it)).flatten());
    let mut groups = Vec::new();
    for mut group in ink.grown(ink.longer_side() / GAPS_TO_A_SIDE).patches(true) {
        group.retain(|&place| ink.cells[place]);
        groups.extend(ink.bounds_of(group.iter().copied()).map(|bounds| (bounds, group)));
    }
    let (main, _) =
        groups.iter().max_by_key(|(bounds, group)| prominence(&ink, bounds) * darkness(group))?;
    let is_within = |Bounds { columns, rows }: &Bounds| {
        let holds = |outer: &Range<usize>, inner: &Range<usize>| {
            outer.contains(&inner.start.midpoint(inner.end)) && inner.len() <= outer.len()
        };
        holds(&main.columns, columns) && holds(&main.rows, rows)
    };
    let parts = groups.iter().filter(|(bounds, _)| is_within(bounds));
    Some(ink.with_only(parts.flat_map(|(_, group)| group.iter().copied())))
}

/// Whether a stroke is the edge of a sheet or of a table. It then touches the photo's border and
/// keeps near that, or is a large, faint frame with corners.
fn is_an_edge(ink: &Grid<bool>, stroke: &[usize], is_faint: bool) -> bool {
    let Some(own) = ink.bounds_of(stroke.iter().copied()) else { return false };
    let whole = Bounds { columns: 0..ink.width, rows: 0..ink.height };
    let is_near = |place: usize, Bounds { columns, rows }: &Bounds, parts: usize| {
        let from_an_end = |at: usize, span: &Range<usize>| (at - span.start).min(span.end - 1 - at);
        parts * from_an_end(place % ink.width, columns) < columns.len()
            || parts * from_an_end(place / ink.width, rows) < rows.len()
    };
    let keeps_near = |bounds, parts| {
        10 * stroke.iter().filter(|&&place| is_near(place, bounds, parts)).count()
            > 9 * stroke.len()
    };
    let is_a_frame = is_faint && 10 * own.area() > whole.area() && keeps_near(&own, 10);
    is_a_frame || keeps_near(&whole, 6) && stroke.iter().any(|&place| is_near(place, &whole, 40))
}

fn prominence(ink: &Grid<bool>, Bounds { columns, rows }: &Bounds) -> usize {
    // From 100 in the middle to 0 at the border.
    let nearness = |span: &Range<usize>, whole: usize| {
        100 - 100 * (span.start + span.end).abs_diff(whole) / whole
    };
    // What runs from border to border is scenery, such as the ground, unless nothing else is there.
    let is_scenery = 20 * columns.len() > 19 * ink.width;
    let size = (columns.len() * rows.len()).isqrt() / if is_scenery { 3 } else { 1 };
    size * nearness(columns, ink.width) * nearness(rows, ink.height)
}

/// Thin lines are made as wide as a pixel of the cutout, and pale ones darker.
fn bold(ink: &Grid<Option<Rgb>>) -> Grid<Option<Colour>> {
    let darker = |one: Option<Rgb>, other: Option<Rgb>| {
        [one, other].into_iter().flatten().min_by_key(|&colour| paleness(colour))
    };
    // A line's blurred rim is no ink of its own, and would give the figure a grey halo.
    let strength = |colour: Rgb| u32::from(u8::MAX - paleness(colour));
    let is_as_dark =
        |own: Rgb, near: Option<Rgb>| 5 * strength(own) >= 3 * near.map_or(0, strength);
    let cores =
        ink.zip(&ink.spread(3, darker), |own, near| own.filter(|&own| is_as_dark(own, near)));
    let wide = cores.zip(&cores.spread((ink.longer_side() / SIDE + 1) / 3, darker), Option::or);
    let peak = u8::MAX - quantile(wide.cells.iter().flatten().copied().map(paleness), 300);
    let peak = u32::from(peak).clamp(1, FULL_STRENGTH);
    let deepened = |part: u8| {
        u8::MAX - u8::try_from(u32::from(u8::MAX - part) * FULL_STRENGTH / peak).unwrap_or(u8::MAX)
    };
    wide.map(|colour| colour.map(|colour| Colour::nearest(colour.map(deepened))))
}

/// The lines, with white in all that they enclose. An outline need not be quite closed.
pub fn filled(lines: &Grid<Option<Colour>>) -> Grid<Option<Colour>> {
    let Some(bounds) = lines.bounds_where(|it| it.is_some()) else { return lines.clone() };
    let (lines, size) = (lines.cropped(&bounds), bounds.longer_side());
    // The margin lets the outside flow all round the lines, however far they are grown.
    let margin = size * CLOSING_RADII[2] / 1000 + 2;
    let mut figure = Grid::new(lines.width + 2 * margin, lines.height + 2 * margin, |x, y| {
        let (x, y) = (x.checked_sub(margin)?, y.checked_sub(margin)?);
        (x < lines.width && y < lines.height).then(|| lines.at(x, y))?
    });
    let drawn = figure.map(|it| it.is_some());
    for radius in CLOSING_RADII.map(|thousandths| size * thousandths / 1000) {
        // A wide gap closes only a large part, such as a body.
        let holes = drawn.grown(radius).holes();
        let large = holes.patches(true).into_iter().filter(|hole| hole.len() >= radius * radius);
        let inside = holes.with_only(large.flatten()).grown(radius);
        figure = figure.zip(&inside, |own, is_inside| own.or(is_inside.then_some(Colour::WHITE)));
    }
    // This fills the small parts, and the corners that were too tight to be reached.
    let corners = figure.map(|it| it.is_some()).holes();
    figure.zip(&corners, |own, is_inside| own.or(is_inside.then_some(Colour::WHITE)))
}
