//! A view that has been laid out, ready for any `DrawTarget`.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, DrawTargetExt, Pixel, Point, PointsIter, Primitive};
use embedded_graphics::primitives::{Line, PrimitiveStyle, Rectangle, Triangle};

use super::bitmap::Bitmap;
use super::font::{Font, LETTER_GAP};
use super::ink::Ink;

#[derive(Default)]
pub struct Drawing {
    pub(super) marks: Vec<Mark>,
    /// What a reader would read, line by line.
    pub text: Vec<String>,
    /// How far the picture has scrolled. A display may use it to send less, and never shows it.
    pub scroll: i32,
}

pub(super) struct Mark {
    pub shape: Shape,
    pub ink: Ink,
    pub clip: Clip,
}

/// The part of the display that a mark may show in.
#[derive(Clone, Copy)]
#[cfg_attr(not(test), expect(dead_code, reason = "the check for blemishes reads the flags"))]
pub(super) struct Clip {
    pub area: Rectangle,
    /// Whether what is in it scrolls, and so is meant to be cut off above and below.
    pub is_scrolling: bool,
    /// Whether what is in it is on the move, and so may pass in front of other things.
    pub is_moving: bool,
}

/// Text and sprites are placed by their top left corner.
pub(super) enum Shape {
    Text(Font, String, Point),
    Sprite(&'static Bitmap, Point),
    Fill(Rectangle),
    Outline(Rectangle),
    /// Every so many points of a line.
    Dots(Line, usize),
    Triangle {
        triangle: Triangle,
        is_filled: bool,
    },
}

impl Drawing {
    /// Covers the whole target.
    ///
    /// # Errors
    ///
    /// The target's own.
    pub fn draw<D: DrawTarget<Color: From<Ink>>>(&self, target: &mut D) -> Result<(), D::Error> {
        target.clear(Ink::Background.into())?;
        for mark in &self.marks {
            let (mut target, color) = (target.clipped(&mark.clip.area), mark.ink.into());
            match &mark.shape {
                Shape::Fill(area) => target.fill_solid(area, color)?,
                shape => {
                    target
                        .draw_iter(shape.points().into_iter().map(|point| Pixel(point, color)))?;
                }
            }
        }
        Ok(())
    }
}

impl Shape {
    pub(super) fn points(&self) -> Vec<Point> {
        let stroke = PrimitiveStyle::with_stroke(BinaryColor::On, 1);
        let place = |Pixel(point, _)| point;
        match self {
            Self::Text(font, text, corner) => {
                let (mut points, mut corner) = (Vec::new(), *corner);
                for letter in text.chars() {
                    let glyph = font.glyph(letter);
                    points.extend(glyph.points.iter().map(|&point| point + corner));
                    corner.x += glyph.width + LETTER_GAP;
                }
                points
            }
            Self::Sprite(sprite, corner) => {
                sprite.points.iter().map(|&point| point + *corner).collect()
            }
            Self::Fill(area) => area.points().collect(),
            Self::Outline(area) => area.into_styled(stroke).pixels().map(place).collect(),
            Self::Dots(line, every) => line.points().step_by(*every).collect(),
            Self::Triangle { triangle, is_filled } => {
                let style =
                    if *is_filled { PrimitiveStyle::with_fill(BinaryColor::On) } else { stroke };
                triangle.into_styled(style).pixels().map(place).collect()
            }
        }
    }
}
