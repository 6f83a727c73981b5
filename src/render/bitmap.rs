//! A sprite or a letter.

use std::sync::OnceLock;

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;

use super::ink::Ink;
use super::pixels::px;
use crate::photo::Colour;

pub const NOTHING: u8 = b'.';

/// A cell from this on has a [`Colour`] of a user's drawing, added to it.
pub const DRAWN: u8 = 128;

#[derive(Clone, Debug, Default)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    /// Row by row, as in the art files.
    cells: Vec<u8>,
    /// What `#` stands for in colour. Without it, that is the ink that the bitmap is drawn in.
    pub own_ink: Option<Ink>,
    /// How it looks when it is plain and when it is enlarged, unless those follow from its cells.
    pub other_looks: Option<Box<[Self; 2]>>,
    /// By [`Look`], each made when it is first drawn.
    runs: [OnceLock<Vec<Run>>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// `#` and the capitals, in one ink.
    Plain,
    Painted,
    /// Painted at twice the size.
    Enlarged,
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
        Self { own_ink: self.own_ink, ..Self::new(self.width, self.height, cell) }
    }

    pub fn lowered(&self, rows: i32) -> Self {
        Self::new(self.width, self.height + rows, |x, y| self.cell(x, y - rows))
    }

    pub fn doubled(&self) -> Self {
        Self::new(2 * self.width, 2 * self.height, |x, y| self.cell(x / 2, y / 2))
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
        Self { own_ink: self.own_ink, ..Self::new(2 * self.width, 2 * self.height, cell) }
    }

    pub fn runs(&self, look: Look) -> &[Run] {
        self.runs[look as usize].get_or_init(|| match (look, self.other_looks.as_deref()) {
            (Look::Plain, Some([plain, _])) => plain.painted_runs(),
            (Look::Enlarged, Some([_, enlarged])) => enlarged.painted_runs(),
            (Look::Plain, None) => {
                let lit = |x, y| if self.is_lit(x, y) { b'#' } else { NOTHING };
                Self::new(self.width, self.height, lit).painted_runs()
            }
            (Look::Painted, _) => self.painted_runs(),
            (Look::Enlarged, None) => self.enlarged().painted_runs(),
        })
    }

    fn painted_runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (y, row) in (0..).zip(self.cells.chunks(self.width.max(1).unsigned_abs() as usize)) {
            let mut x = 0;
            for cells in row.chunk_by(PartialEq::eq) {
                let size = Size::new(px(cells.len()).unsigned_abs(), 1);
                let area = Rectangle::new(Point::new(x, y), size);
                match cells[0] {
                    NOTHING => {}
                    b'#' => runs.push(Run { area, ink: self.own_ink }),
                    number @ DRAWN.. => runs
                        .push(Run { area, ink: Some(Ink::from_rgb(Colour(number - DRAWN).rgb())) }),
                    letter => {
                        let ink = Ink::named(&char::from(letter).to_string());
                        runs.push(Run { area, ink: Some(ink) });
                    }
                }
                x += px(cells.len());
            }
        }
        runs
    }
}
