//! A view that has been laid out, ready for any `DrawTarget`.

use std::ops::Range;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{
    DrawTarget, Pixel, Point, PointsIter, Primitive, Size, Transform,
};
use embedded_graphics::primitives::{Line, PrimitiveStyle, Rectangle, Triangle};

use super::bitmap::{Bitmap, Look};
use super::font::Font;
use super::ink::Ink;
use crate::view::Button;

#[derive(Default)]
pub struct Drawing {
    pub(super) marks: Vec<Mark>,
    /// What a reader would read, line by line. On a character display, these are its rows.
    pub text: Vec<String>,
    /// How far the picture has scrolled, and which of its rows did. A display may use them to send
    /// less, and never shows them.
    pub scroll: i32,
    pub scrolled_rows: Range<i32>,
    pub(super) touchable: Vec<(Rectangle, Touchable)>,
    /// Whether any text needed more room than it has.
    pub(super) is_cut_off: bool,
}

/// What a finger can pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touchable {
    /// By its place in the view's list.
    Entry(usize),
    /// The hint that says what a button does.
    Hint(Button),
}

pub(super) struct Mark {
    pub shape: Shape,
    pub ink: Ink,
    /// An ink that is mixed into all its colours, by so many sixteenths.
    pub shade: Option<(Ink, u16)>,
    pub clip: Clip,
}

/// The part of the display that a mark may show in.
#[derive(Clone, Copy)]
#[cfg_attr(not(test), expect(dead_code, reason = "the check for blemishes reads the flags"))]
pub(super) struct Clip {
    pub area: Rectangle,
    /// Whether what is in it scrolls, and so is meant to be cut off above and below.
    pub is_scrolling: bool,
    /// Whether what is in it is on the move, and so may pass in front of other things, or out of sight.
    pub is_moving: bool,
    /// Whether it is scenery, which anything may cover.
    pub is_behind: bool,
}

/// In the display's own pixels. Text and sprites are placed by their top left corner.
pub(super) enum Shape {
    Text(Font, String, Point),
    Sprite(&'static Bitmap, Look, Point),
    Fill(Rectangle),
    /// Filled, within these bounds.
    Oval(Rectangle),
    /// Squares of a size, at every so many points of a line.
    Dots {
        line: Line,
        size: u32,
        every: usize,
    },
    Triangle {
        triangle: Triangle,
        is_filled: bool,
    },
}

impl Drawing {
    pub fn touchable_at(&self, x: i32, y: i32) -> Option<Touchable> {
        let touched = self.touchable.iter().rfind(|(area, _)| area.contains(Point::new(x, y)));
        touched.map(|&(_, it)| it)
    }

    /// Covers the whole target.
    ///
    /// # Errors
    ///
    /// The target's own.
    pub fn draw<D: DrawTarget<Color: From<Ink>>>(&self, target: &mut D) -> Result<(), D::Error> {
        target.clear(Ink::BACKGROUND.into())?;
        for mark in &self.marks {
            let (first, last) =
                (mark.clip.area.top_left, mark.clip.area.top_left + mark.clip.area.size);
            mark.shape.each_part(|part, ink| {
                let from = part.top_left.component_max(first);
                let size = (part.top_left + part.size).component_min(last) - from;
                if size.x <= 0 || size.y <= 0 {
                    return Ok(());
                }
                let size = Size::new(size.x.unsigned_abs(), size.y.unsigned_abs());
                let ink = ink.unwrap_or(mark.ink);
                let ink =
                    mark.shade.map_or(ink, |(shade, sixteenths)| ink.mixed(shade, sixteenths));
                target.fill_solid(&Rectangle::new(from, size), ink.into())
            })?;
        }
        Ok(())
    }
}

impl Shape {
    /// Visits the rectangles that make it up, each with its ink if it has one of its own.
    pub(super) fn each_part<E>(
        &self,
        mut visit: impl FnMut(Rectangle, Option<Ink>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut bitmap = |bitmap: &Bitmap, look, corner| {
            bitmap.runs(look).iter().try_for_each(|run| visit(run.area.translate(corner), run.ink))
        };
        match *self {
            Self::Text(font, ref text, mut corner) => {
                for letter in text.chars() {
                    let glyph = font.glyph(letter);
                    bitmap(glyph, Look::Plain, corner)?;
                    corner.x += glyph.width + font.gap();
                }
                Ok(())
            }
            Self::Sprite(sprite, look, corner) => bitmap(sprite, look, corner),
            Self::Fill(area) => visit(area, None),
            Self::Oval(Rectangle { top_left, size }) => (0..size.height).try_for_each(|row| {
                let from_the_middle = (2 * row + 1).abs_diff(size.height);
                let chord = (64 * (size.height.pow(2) - from_the_middle.pow(2))).isqrt();
                let inset = (size.width - size.width * chord / (8 * size.height)) / 2;
                visit(
                    Rectangle::new(
                        top_left + Size::new(inset, row),
                        Size::new(size.width - 2 * inset, 1),
                    ),
                    None,
                )
            }),
            Self::Dots { line, size, every } => {
                let dot = |point| visit(Rectangle::new(point, Size::new_equal(size)), None);
                line.points().step_by(every).try_for_each(dot)
            }
            Self::Triangle { triangle, is_filled } => {
                let style = if is_filled {
                    PrimitiveStyle::with_fill(BinaryColor::On)
                } else {
                    PrimitiveStyle::with_stroke(BinaryColor::On, 1)
                };
                let dot = |Pixel(point, _)| visit(Rectangle::new(point, Size::new_equal(1)), None);
                triangle.into_styled(style).pixels().try_for_each(dot)
            }
        }
    }
}
