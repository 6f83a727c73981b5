//! A drawing while it is being composed.

use std::ops::Range;

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::{Line, Rectangle, Triangle};

use super::bitmap::{Bitmap, Look};
use super::drawing::{Clip, Drawing, Mark, Shape, Touchable};
use super::font::Font;
use super::ink::Ink;
use super::labels::{Appearance, Labels};
use super::surface::{Medium, Surface};
use crate::engine::Button;
use crate::words::{Message, Words};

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

/// Places are in the layout's pixels, of which each may be several of the display's.
pub struct Canvas<'a> {
    pub width: i32,
    pub height: i32,
    pub surface: Surface,
    pub labels: &'a Labels,
    /// Whether the landscape is that of a planet.
    pub is_in_space: bool,
    words: &'a Words,
    drawing: Drawing,
    ink: Ink,
    is_all_dark: bool,
    clip: Clip,
    /// The display's row that is row 0 here.
    top: i32,
}

impl<'a> Canvas<'a> {
    pub fn new(surface: Surface, words: &'a Words, labels: &'a Labels) -> Self {
        let (width, height) = surface.room();
        let area = Rectangle::new(Point::zero(), surface.size);
        let clip = Clip { area, is_scrolling: false, is_moving: false, is_behind: false };
        let drawing = Drawing::default();
        let (ink, is_all_dark) = (Ink::TEXT, false);
        Self {
            width,
            height,
            surface,
            labels,
            words,
            drawing,
            ink,
            is_all_dark,
            clip,
            top: 0,
            is_in_space: false,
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

    pub fn is_colour(&self) -> bool {
        self.surface.medium == Medium::Colour
    }

    /// The width of a text here.
    pub fn measure(&self, font: Font, text: &str) -> i32 {
        let scale = self.surface.scale();
        (font.at_scale(scale).width(text) + scale - 1) / scale
    }

    /// This font, or the largest below it in which the text fits.
    pub fn fitting(&self, font: Font, text: &str, room: i32) -> Font {
        match font {
            Font::Bold if self.measure(font, text) > room => self.fitting(Font::Body, text, room),
            Font::Body if self.measure(font, text) > room => Font::Small,
            _ => font,
        }
    }

    /// Draws on some of the rows as if they were all, and nothing shows outside them.
    pub fn within(&mut self, rows: Range<i32>, draw: impl FnOnce(&mut Self)) {
        let whole = (self.top, self.height, self.clip);
        self.clip.area = self.area((0, rows.start), (self.width - 1, rows.end - 1));
        (self.top, self.height) = (self.clip.area.top_left.y, rows.end - rows.start);
        draw(self);
        (self.top, self.height, self.clip) = whole;
    }

    /// Draws on the whole display, from within any part of it.
    pub fn anywhere(&mut self, draw: impl FnOnce(&mut Self)) {
        let part = (self.top, self.height, self.clip);
        self.clip.area = Rectangle::new(Point::zero(), self.surface.size);
        (self.top, self.height) = (0, self.surface.room().1);
        draw(self);
        (self.top, self.height, self.clip) = part;
    }

    /// Draws something that is `hidden` of the display's rows out of sight, having `travelled` so many.
    pub fn scrolled(&mut self, hidden: i32, travelled: i32, draw: impl FnOnce(&mut Self)) {
        (self.drawing.scroll, self.drawing.scrolled_rows) = (travelled, self.clip.area.rows());
        self.top -= hidden;
        draw(self);
        self.top += hidden;
    }

    /// Draws something of which nothing shows from row `floor` down.
    pub fn above(&mut self, floor: i32, is_scrolling: bool, draw: impl FnOnce(&mut Self)) {
        let whole = self.clip;
        self.clip =
            Clip { area: self.area((0, 0), (self.width - 1, floor - 1)), is_scrolling, ..whole };
        draw(self);
        self.clip = whole;
    }

    /// Draws scenery in a named colour. Anything may cover it.
    pub fn behind(&mut self, colour: &str, draw: impl FnOnce(&mut Self)) {
        self.clip.is_behind = true;
        self.in_ink(Ink::named(colour), draw);
        self.clip.is_behind = false;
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

    /// Draws dark whatever would be lit, in any ink.
    pub fn all_dark(&mut self, draw: impl FnOnce(&mut Self)) {
        self.is_all_dark = true;
        draw(self);
        self.is_all_dark = false;
    }

    /// Whether any of so many rows from `y` down are in sight.
    pub fn shows(&self, y: i32, height: i32) -> bool {
        let rows = self.clip.area.rows();
        self.place(0, y + height).y > rows.start && self.place(0, y).y < rows.end
    }

    pub fn label(&mut self, font: Font, message: &Message, at: At, y: i32) {
        self.label_within(self.width, font, &self.say(message), at, y);
    }

    /// In smaller type if it is wider than its room, and then with its end left off.
    pub fn label_within(&mut self, room: i32, font: Font, text: &str, at: At, y: i32) {
        self.letters_within(room, font, text, at, y);
        self.caption(text.to_owned(), y + font.height() / 2);
    }

    /// The same, for a text that is reported through a [`caption`](Self::caption) of its own.
    pub fn letters_within(&mut self, room: i32, font: Font, text: &str, at: At, y: i32) {
        let fitting = self.fitting(font, text, room);
        let shown = self.shortened(fitting, text, room);
        self.letters(fitting, &shown, at, y + (font.height() - fitting.height() + 1) / 2);
    }

    /// A label that only repeats what a picture shows, and so may lose its end.
    pub fn aside(&mut self, font: Font, text: &str, y: i32) {
        let shown = self.start_of(Font::Small, text, self.width);
        self.letters_within(self.width, font, &shown, self.middle(), y);
        self.caption(text.to_owned(), y);
    }

    /// What can be read of a text in the smallest type.
    pub fn look(&self, room: i32, text: &str) -> Appearance {
        let shown = self.start_of(Font::Small, text, room);
        let seen = shown.chars().map(|it| if Font::Small.has(it) { it } else { '?' }).collect();
        Appearance { seen, is_whole: shown == text }
    }

    /// As much of a text as fits, with an ellipsis for the rest.
    pub fn shortened(&mut self, font: Font, text: &str, room: i32) -> String {
        let shown = self.start_of(font, text, room);
        self.drawing.is_cut_off |= shown != text;
        shown
    }

    /// The same, for a text that may lose its end.
    pub fn start_of(&self, font: Font, text: &str, room: i32) -> String {
        if self.measure(font, text) <= room {
            return text.to_owned();
        }
        let ends: Vec<_> = text.char_indices().map(|(end, _)| end).collect();
        let start = |end: usize| format!("{}…", &text[..end]);
        let fitting = ends.partition_point(|&end| self.measure(font, &start(end)) <= room);
        ends[..fitting].last().map_or(String::new(), |&end| start(end))
    }

    pub fn heading(&mut self, message: &Message, y: i32) {
        self.in_ink(Ink::ACCENT, |canvas| canvas.label(Font::Bold, message, canvas.middle(), y));
    }

    pub fn text(&mut self, font: Font, text: &str, at: At, y: i32) {
        self.letters(font, text, at, y);
        self.caption(text.to_owned(), y + font.height() / 2);
    }

    /// Text that is reported through a [`caption`](Self::caption) of its own, or not at all.
    pub fn letters(&mut self, font: Font, text: &str, at: At, y: i32) {
        let (scale, at_scale) = (self.surface.scale(), font.at_scale(self.surface.scale()));
        let mut corner = self.place(at.left(self.measure(font, text)), y);
        corner.y += (scale * font.height() - at_scale.height()) / 2;
        self.mark(Shape::Text(at_scale, text.to_owned(), corner));
    }

    /// Reports words for what is drawn around a row, if that row is in sight.
    pub fn caption(&mut self, words: String, y: i32) {
        if self.shows(y, 1) {
            self.drawing.text.push(words);
        }
    }

    pub fn sprite(&mut self, sprite: &'static Bitmap, at: At, y: i32) {
        let look = match self.surface.scale() {
            _ if !self.is_colour() => Look::Plain,
            1 => Look::Painted,
            _ => Look::Enlarged,
        };
        self.mark(Shape::Sprite(sprite, look, self.place(at.left(sprite.width), y)));
    }

    /// Says that a box stands for an entry of the view's list. A later box covers an earlier one.
    pub fn touchable(&mut self, entry: usize, from: (i32, i32), to: (i32, i32)) {
        self.drawing.touchable.push((self.area(from, to), Touchable::Entry(entry)));
    }

    /// Says that a box stands for a button.
    pub fn pressable(&mut self, button: Button, from: (i32, i32), to: (i32, i32)) {
        self.drawing.touchable.push((self.area(from, to), Touchable::Hint(button)));
    }

    /// Both corners are included.
    pub fn fill(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.mark(Shape::Fill(self.area(from, to)));
    }

    pub fn outline(&mut self, (left, top): (i32, i32), (right, bottom): (i32, i32)) {
        self.fill((left, top), (right, top));
        self.fill((left, bottom), (right, bottom));
        self.fill((left, top), (left, bottom));
        self.fill((right, top), (right, bottom));
    }

    pub fn dots(&mut self, from: impl Into<Point>, to: impl Into<Point>, every: usize) {
        let [from, to] = [from.into(), to.into()].map(|end| self.place(end.x, end.y));
        let size = self.surface.scale().unsigned_abs();
        self.mark(Shape::Dots { line: Line::new(from, to), size, every: every * size as usize });
    }

    /// A dotted line across the display.
    pub fn rule(&mut self, y: i32) {
        self.dots((0, y), (self.width - 1, y), 2);
    }

    pub fn triangle(&mut self, triangle: Triangle, is_filled: bool) {
        let vertices = triangle.vertices.map(|corner| self.place(corner.x, corner.y));
        let triangle = Triangle { vertices };
        self.mark(Shape::Triangle { triangle, is_filled });
    }

    /// Fills a box with clipped corners, and draws its contents dark.
    pub fn highlight(
        &mut self,
        (left, top): (i32, i32),
        (right, bottom): (i32, i32),
        contents: impl FnOnce(&mut Self),
    ) {
        self.in_ink(Ink::ACCENT, |canvas| {
            canvas.fill((left + 1, top), (right - 1, bottom));
            canvas.fill((left, top + 1), (right, bottom - 1));
        });
        self.in_ink(Ink::BACKGROUND, contents);
    }

    fn place(&self, x: i32, y: i32) -> Point {
        Point::new(x, y) * self.surface.scale() + Point::new(0, self.top)
    }

    fn area(&self, from: (i32, i32), to: (i32, i32)) -> Rectangle {
        let Rectangle { top_left, size } = Rectangle::with_corners(from.into(), to.into());
        Rectangle::new(
            self.place(top_left.x, top_left.y),
            size * self.surface.scale().unsigned_abs(),
        )
    }

    fn mark(&mut self, shape: Shape) {
        let ink = if self.is_all_dark { Ink::BACKGROUND } else { self.ink };
        self.drawing.marks.push(Mark { shape, ink, clip: self.clip });
    }
}
