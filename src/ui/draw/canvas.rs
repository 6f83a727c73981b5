//! A frame that is being drawn, and the words that it shows.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{Drawable, Pixel, Point};
use embedded_graphics::primitives::{Line, PointsIter, PrimitiveStyle, Rectangle, StyledDrawable};

use super::font::Font;
use super::sprites::Sprite;
use crate::display::oled::{Frame, Height};

pub const WIDTH: i32 = 128;

/// A count as a number of pixels.
pub fn px(n: impl TryInto<i32>) -> i32 {
    n.try_into().unwrap_or(i32::MAX)
}

/// Which part of a thing goes at which column.
#[derive(Clone, Copy)]
pub enum At {
    Left(i32),
    Centre(i32),
    /// The first column after it.
    Right(i32),
}

impl At {
    pub const MIDDLE: Self = Self::Centre(WIDTH / 2);

    pub fn left(self, width: i32) -> i32 {
        match self {
            Self::Left(x) => x,
            Self::Centre(x) => x - width / 2,
            Self::Right(x) => x - width,
        }
    }
}

pub struct Canvas {
    pub frame: Frame,
    /// What a reader would read, line by line.
    pub text: Vec<String>,
    /// Whether any text or sprite ran off an edge or into something else, or a shape crossed any
    /// text. Tests insist that none does.
    pub blemished: bool,
    /// Whether what is being drawn scrolls, and so may be cut off at the top and the bottom.
    pub is_scrolling: bool,
    /// The pixels that text takes up, with the gaps in and between its letters.
    text_area: Frame,
    /// The first row that is out of sight.
    floor: i32,
}

impl Canvas {
    pub fn new(height: Height) -> Self {
        Self {
            frame: Frame::new(height),
            text: Vec::new(),
            blemished: false,
            is_scrolling: false,
            text_area: Frame::new(height),
            floor: height as i32,
        }
    }

    /// The first row that is out of sight.
    pub fn floor(&self) -> i32 {
        self.floor
    }

    pub fn height(&self) -> i32 {
        self.frame.height as i32
    }

    pub fn is_tall(&self) -> bool {
        self.frame.height == Height::Rows64
    }

    /// Draws something of which nothing shows from row `floor` down.
    pub fn above(&mut self, floor: i32, draw: impl FnOnce(&mut Self)) {
        self.floor = floor;
        draw(self);
        self.floor = self.height();
    }

    pub fn text(&mut self, font: Font, text: &str, at: At, y: i32) {
        self.letters(font, text, at, y);
        self.caption(text, y + font.height() / 2);
    }

    /// Text that is reported through a [`caption`](Self::caption) of its own, or not at all.
    pub fn letters(&mut self, font: Font, text: &str, at: At, y: i32) {
        let left = at.left(font.width(text));
        self.stamp(font.columns(text), left, y);
        let rows = self.visible(font.columns(text).fold(0, |rows, column| rows | column), y);
        for (x, column) in (0..).zip(&mut self.text_area.columns) {
            if (left..left + font.width(text)).contains(&x) {
                *column |= rows;
            }
        }
    }

    /// Reports words for what is drawn around a row, if that row is in sight.
    pub fn caption(&mut self, words: &str, y: i32) {
        if (0..self.floor).contains(&y) {
            self.text.push(words.to_owned());
        }
    }

    pub fn sprite(&mut self, sprite: Sprite, at: At, y: i32) {
        self.stamp(sprite.columns(), at.left(sprite.width()), y);
    }

    /// Both corners are included.
    pub fn fill(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.shape(&Rectangle::with_corners(from.into(), to.into()), true);
    }

    pub fn outline(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.shape(&Rectangle::with_corners(from.into(), to.into()), false);
    }

    pub fn dots(&mut self, from: impl Into<Point>, to: impl Into<Point>, every: usize) {
        let mut drawn = Frame::new(self.frame.height);
        for point in Line::new(from.into(), to.into()).points().step_by(every) {
            let Ok(()) = Pixel(point, BinaryColor::On).draw(&mut drawn);
        }
        self.overlay(&drawn);
    }

    pub fn shape(
        &mut self,
        shape: &impl StyledDrawable<PrimitiveStyle<BinaryColor>, Color = BinaryColor>,
        filled: bool,
    ) {
        let style = if filled {
            PrimitiveStyle::with_fill(BinaryColor::On)
        } else {
            PrimitiveStyle::with_stroke(BinaryColor::On, 1)
        };
        let mut drawn = Frame::new(self.frame.height);
        let Ok(_) = shape.draw_styled(&style, &mut drawn);
        self.overlay(&drawn);
    }

    fn overlay(&mut self, shape: &Frame) {
        for (x, &bits) in shape.columns.iter().enumerate() {
            let bits = self.visible(bits, 0);
            self.blemished |= self.text_area.columns[x] & bits != 0;
            self.frame.columns[x] |= bits;
        }
    }

    /// What is in sight of a column of pixels whose top is at row `y`.
    fn visible(&self, bits: u64, y: i32) -> u64 {
        shifted(bits, y) & u64::MAX.unbounded_shr((64 - self.floor).unsigned_abs())
    }

    /// Swaps light and dark in a box with clipped corners.
    pub fn highlight(&mut self, (left, top): (i32, i32), (right, bottom): (i32, i32)) {
        for (x, column) in
            (0..).zip(&mut self.frame.columns).filter(|(x, _)| (left..=right).contains(x))
        {
            let inset = i32::from(x == left || x == right);
            *column ^= (top + inset..=bottom - inset).fold(0, |bits, y| bits | shifted(1, y));
        }
    }

    fn stamp(&mut self, columns: impl Iterator<Item = u64>, left: i32, y: i32) {
        for (x, whole) in (left..).zip(columns) {
            let bits = self.visible(whole, y);
            self.blemished |= bits.count_ones() < whole.count_ones() && !self.is_scrolling;
            match usize::try_from(x).ok().and_then(|x| self.frame.columns.get_mut(x)) {
                Some(column) => {
                    self.blemished |= *column & bits != 0;
                    *column |= bits;
                }
                None => self.blemished |= bits != 0,
            }
        }
    }
}

fn shifted(bits: u64, down: i32) -> u64 {
    if down < 0 {
        bits.unbounded_shr(down.unsigned_abs())
    } else {
        bits.unbounded_shl(down.unsigned_abs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_blemished(draw: impl FnOnce(&mut Canvas)) -> bool {
        let mut canvas = Canvas::new(Height::Rows32);
        canvas.text(Font::Body, "one two", At::Left(0), 10);
        draw(&mut canvas);
        canvas.blemished
    }

    #[test]
    fn text_that_is_cut_off_at_any_edge_is_a_blemish() {
        for (x, y) in [(-1, 0), (120, 0), (60, -4), (60, 27)] {
            assert!(is_blemished(|canvas| canvas.text(Font::Body, "Tale", At::Left(x), y)));
        }
        assert!(!is_blemished(|canvas| canvas.text(Font::Body, "Tale", At::Left(60), 22)));
    }

    #[test]
    fn a_shape_over_text_is_a_blemish() {
        assert!(is_blemished(|canvas| canvas.fill((0, 15), (40, 15))));
        assert!(is_blemished(|canvas| canvas.dots((19, 0), (19, 31), 2)));
        assert!(!is_blemished(|canvas| canvas.outline((50, 10), (60, 20))));
    }
}
