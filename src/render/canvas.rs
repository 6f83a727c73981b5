//! A drawing while it is being composed.

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::{Line, Rectangle, Triangle};

use super::bitmap::Bitmap;
use super::drawing::{Clip, Drawing, Mark, Shape};
use super::font::Font;
use super::ink::Ink;
use super::px;
use crate::vocabulary::Message;
use crate::words::Words;

/// A lower display has no room for headings or large pictures.
const TALL: i32 = 64;

/// Which part of a thing goes at which column.
#[derive(Clone, Copy)]
pub enum At {
    Left(i32),
    Centre(i32),
    /// The first column after it.
    Right(i32),
}

impl At {
    pub fn left(self, width: i32) -> i32 {
        match self {
            Self::Left(x) => x,
            Self::Centre(x) => x - width / 2,
            Self::Right(x) => x - width,
        }
    }
}

pub struct Canvas<'a> {
    pub width: i32,
    pub height: i32,
    words: &'a Words,
    drawing: Drawing,
    ink: Ink,
    clip: Clip,
}

impl<'a> Canvas<'a> {
    pub fn new(size: Size, words: &'a Words) -> Self {
        Self {
            width: px(size.width),
            height: px(size.height),
            words,
            drawing: Drawing::default(),
            ink: Ink::Text,
            clip: Clip {
                area: Rectangle::new(Point::zero(), size),
                is_scrolling: false,
                is_moving: false,
            },
        }
    }

    pub fn finish(self) -> Drawing {
        self.drawing
    }

    pub fn is_tall(&self) -> bool {
        self.height >= TALL
    }

    pub fn middle(&self) -> At {
        At::Centre(self.width / 2)
    }

    pub fn say(&self, message: &Message) -> String {
        self.words.text(message)
    }

    pub fn set_scroll(&mut self, rows: i32) {
        self.drawing.scroll = rows;
    }

    /// Draws something of which nothing shows from row `floor` down.
    pub fn above(&mut self, floor: i32, is_scrolling: bool, draw: impl FnOnce(&mut Self)) {
        let whole = self.clip;
        let area = Rectangle::with_corners(Point::zero(), Point::new(self.width - 1, floor - 1));
        self.clip = Clip { area, is_scrolling, ..whole };
        draw(self);
        self.clip = whole;
    }

    /// Draws something that may pass in front of what has been drawn.
    pub fn moving(&mut self, draw: impl FnOnce(&mut Self)) {
        self.clip.is_moving = true;
        draw(self);
        self.clip.is_moving = false;
    }

    pub fn in_ink(&mut self, ink: Ink, draw: impl FnOnce(&mut Self)) {
        let usual = std::mem::replace(&mut self.ink, ink);
        draw(self);
        self.ink = usual;
    }

    /// Whether any of so many rows from `y` down are in sight.
    pub fn shows(&self, y: i32, height: i32) -> bool {
        let rows = self.clip.area.rows();
        y + height > rows.start && y < rows.end
    }

    /// In smaller type if it is wider than the display.
    pub fn label(&mut self, font: Font, message: &Message, at: At, y: i32) {
        let text = self.say(message);
        let fitting = font.or_smaller(&text, self.width);
        self.text(fitting, &text, at, y + (font.height() - fitting.height() + 1) / 2);
    }

    pub fn text(&mut self, font: Font, text: &str, at: At, y: i32) {
        self.letters(font, text, at, y);
        self.caption(text.to_owned(), y + font.height() / 2);
    }

    /// Text that is reported through a [`caption`](Self::caption) of its own, or not at all.
    pub fn letters(&mut self, font: Font, text: &str, at: At, y: i32) {
        self.mark(Shape::Text(font, text.to_owned(), Point::new(at.left(font.width(text)), y)));
    }

    /// Reports words for what is drawn around a row, if that row is in sight.
    pub fn caption(&mut self, words: String, y: i32) {
        if self.shows(y, 1) {
            self.drawing.text.push(words);
        }
    }

    pub fn sprite(&mut self, sprite: &'static Bitmap, at: At, y: i32) {
        self.mark(Shape::Sprite(sprite, Point::new(at.left(sprite.width), y)));
    }

    /// Both corners are included.
    pub fn fill(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.mark(Shape::Fill(Rectangle::with_corners(from.into(), to.into())));
    }

    pub fn outline(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.mark(Shape::Outline(Rectangle::with_corners(from.into(), to.into())));
    }

    pub fn dots(&mut self, from: impl Into<Point>, to: impl Into<Point>, every: usize) {
        self.mark(Shape::Dots(Line::new(from.into(), to.into()), every));
    }

    /// A dotted line across the display.
    pub fn rule(&mut self, y: i32) {
        self.dots((0, y), (self.width - 1, y), 2);
    }

    pub fn triangle(&mut self, triangle: Triangle, is_filled: bool) {
        self.mark(Shape::Triangle { triangle, is_filled });
    }

    /// Fills a box with clipped corners, and draws its contents dark.
    pub fn highlight(
        &mut self,
        (left, top): (i32, i32),
        (right, bottom): (i32, i32),
        contents: impl FnOnce(&mut Self),
    ) {
        self.in_ink(Ink::Accent, |canvas| {
            canvas.fill((left + 1, top), (right - 1, bottom));
            canvas.fill((left, top + 1), (right, bottom - 1));
        });
        self.in_ink(Ink::Background, contents);
    }

    fn mark(&mut self, shape: Shape) {
        self.drawing.marks.push(Mark { shape, ink: self.ink, clip: self.clip });
    }
}
