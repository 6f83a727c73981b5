//! A sprite or a letter.

use std::sync::OnceLock;

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;

use super::ink::Ink;
use super::pixels::px;
use crate::photo::Colour;

pub const NOTHING: u8 = b'.';

const EYE: u8 = b'i';

/// The colour of the line that sets a figure off from any land.
pub const OUTLINE: u8 = b'k';

/// A cell from this on has a [`Colour`] of a user's drawing, added to it.
pub const DRAWN: u8 = 128;

#[derive(Clone, Debug, Default)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    /// Row by row, as in the art files.
    cells: Vec<u8>,
    /// What some cells stand for in colour. If `#` is not among them, it is the ink that the bitmap is drawn in.
    pub inks: Vec<(u8, Ink)>,
    /// How it looks when it is plain and when it is enlarged, unless those follow from its cells.
    pub other_looks: Option<Box<[Self; 2]>>,
    /// Whether its steps are kept when it is made larger. Smoothed, a digit loses its corners.
    pub is_angular: bool,
    /// By [`Look`], each made when it is first drawn.
    runs: [OnceLock<Vec<Run>>; 7],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// `#` and the capitals, in one ink.
    Plain,
    /// Doubled in size so many times, at most twice. An outline lies outside the bitmap's own size.
    Painted { doublings: u32, is_outlined: bool },
}

/// Pixels of one colour, side by side.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub area: Rectangle,
    pub ink: Option<Ink>,
}

impl Bitmap {
    pub fn new(width: i32, height: i32, cell: impl Fn(i32, i32) -> u8) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, cells: places.map(|(x, y)| cell(x, y)).collect(), ..Self::default() }
    }

    pub fn parse(rows: &[&str]) -> Self {
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let filled = |row: &&str| format!("{row:.<width$}").into_bytes();
        let cells = rows.iter().flat_map(filled).collect();
        Self { width: px(width), height: px(rows.len()), cells, ..Self::default() }
    }

    fn cell(&self, x: i32, y: i32) -> u8 {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        let place = usize::try_from(y * self.width + x).ok().filter(|_| is_inside);
        place.and_then(|place| self.cells.get(place)).map_or(NOTHING, |&cell| cell)
    }

    pub fn is_lit(&self, x: i32, y: i32) -> bool {
        matches!(self.cell(x, y), b'#' | b'A'..=b'Z')
    }

    pub fn mirrored(&self) -> Self {
        let cell = |x, y| self.cell(self.width - 1 - x, y);
        Self { inks: self.inks.clone(), ..Self::new(self.width, self.height, cell) }
    }

    pub fn lowered(&self, rows: i32) -> Self {
        Self::new(self.width, self.height + rows, |x, y| self.cell(x, y - rows))
    }

    pub fn doubled(&self) -> Self {
        Self::new(2 * self.width, 2 * self.height, |x, y| self.cell(x / 2, y / 2))
    }

    /// Three times the size, less the outermost row and column on each side.
    pub fn tripled(&self) -> Self {
        let cell = |x, y| self.cell((x + 1) / 3, (y + 1) / 3);
        Self { inks: self.inks.clone(), ..Self::new(3 * self.width - 2, 3 * self.height - 2, cell) }
    }

    /// Twice the size, with its steps smoothed by the rule known as EPX or Scale2x.
    pub fn enlarged(&self) -> Self {
        let cell = |x: i32, y: i32| {
            let (dx, dy, x, y) = (2 * (x % 2) - 1, 2 * (y % 2) - 1, x / 2, y / 2);
            let (beside, above) = (self.cell(x + dx, y), self.cell(x, y + dy));
            let is_a_step =
                beside == above && self.cell(x - dx, y) != above && self.cell(x, y - dy) != beside;
            if is_a_step { beside } else { self.cell(x, y) }
        };
        Self { inks: self.inks.clone(), ..Self::new(2 * self.width, 2 * self.height, cell) }
    }

    /// An eye keeps its lowest row if it has several, and the rest takes the colour beside it.
    pub fn with_closed_eyes(&self) -> Self {
        let cell = |x, y| {
            let is_the_lash = self.cell(x, y - 1) == EYE && self.cell(x, y + 1) != EYE;
            if self.cell(x, y) != EYE || is_the_lash {
                return self.cell(x, y);
            }
            let beside = (0..x).rev().chain(x..self.width).map(|x| self.cell(x, y));
            beside.into_iter().find(|&cell| cell != EYE && cell != NOTHING).unwrap_or(EYE)
        };
        Self { inks: self.inks.clone(), ..Self::new(self.width, self.height, cell) }
    }

    /// One cell larger on every side.
    fn outlined(&self) -> Self {
        let cell = |x: i32, y: i32| match self.cell(x - 1, y - 1) {
            NOTHING
                if [(0, 1), (2, 1), (1, 0), (1, 2)]
                    .iter()
                    .any(|(dx, dy)| self.cell(x - dx, y - dy) != NOTHING) =>
            {
                OUTLINE
            }
            cell => cell,
        };
        Self { inks: self.inks.clone(), ..Self::new(self.width + 2, self.height + 2, cell) }
    }

    pub fn runs(&self, look: Look) -> &[Run] {
        let Look::Painted { doublings, is_outlined } = look else {
            return self.runs[0].get_or_init(|| {
                let lit = |x, y| if self.is_lit(x, y) { b'#' } else { NOTHING };
                let plain = self.other_looks.as_ref().map(|looks| looks[0].clone());
                plain.unwrap_or_else(|| Self::new(self.width, self.height, lit)).painted_runs(0)
            });
        };
        let doublings = doublings.min(2);
        self.runs[(1 + 2 * doublings + u32::from(is_outlined)) as usize].get_or_init(|| {
            let mut bitmap = match (doublings, &self.other_looks) {
                (0, _) => self.clone(),
                (_, Some(looks)) => looks[1].clone(),
                (_, None) if self.is_angular => self.doubled(),
                (_, None) => self.enlarged(),
            };
            if doublings == 2 {
                bitmap = if self.is_angular { bitmap.doubled() } else { bitmap.enlarged() };
            }
            let thickness = if is_outlined { px(doublings.max(1)) } else { 0 };
            (0..thickness).fold(bitmap, |bitmap, _| bitmap.outlined()).painted_runs(thickness)
        })
    }

    /// The first `margin` rows and columns lie before the corner.
    fn painted_runs(&self, margin: i32) -> Vec<Run> {
        let mut runs = Vec::new();
        for (y, row) in
            (-margin..).zip(self.cells.chunks(self.width.max(1).unsigned_abs() as usize))
        {
            let mut x = -margin;
            for cells in row.chunk_by(PartialEq::eq) {
                let size = Size::new(px(cells.len()).unsigned_abs(), 1);
                let area = Rectangle::new(Point::new(x, y), size);
                runs.extend(
                    (cells[0] != NOTHING).then(|| Run { area, ink: self.ink_of(cells[0]) }),
                );
                x += px(cells.len());
            }
        }
        runs
    }

    fn ink_of(&self, cell: u8) -> Option<Ink> {
        match (self.inks.iter().find(|&&(own, _)| own == cell), cell) {
            (Some(&(_, ink)), _) => Some(ink),
            (None, b'#') => None,
            (None, DRAWN..) => Some(Ink::from_rgb(Colour(cell - DRAWN).rgb())),
            (None, letter) => Some(Ink::named(&char::from(letter).to_string())),
        }
    }

    /// The same cells in other colours.
    pub fn recoloured(&self, inks: &[(u8, Ink)]) -> Self {
        Self {
            inks: [inks, &self.inks].concat(),
            ..Self::new(self.width, self.height, |x, y| self.cell(x, y))
        }
    }
}
