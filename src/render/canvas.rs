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
use crate::view::Button;
use crate::words::{Message, Words};

/// A lower display has no room for headings or large pictures.
pub const TALL: i32 = 64;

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
    words: &'a Words,
    drawing: Drawing,
    ink: Ink,
    is_inverted: bool,
    clip: Clip,
    /// The display's row that is row 0 here.
    top: i32,
    /// The display's pixels to one of those here, each way.
    scale: i32,
    shade: Option<(Ink, u16)>,
}

impl<'a> Canvas<'a> {
    pub fn new(surface: Surface, words: &'a Words, labels: &'a Labels) -> Self {
        let (width, height) = surface.room();
        let area = Rectangle::new(Point::zero(), surface.size);
        let clip = Clip { area, is_scrolling: false, is_moving: false, is_behind: false };
        let drawing = Drawing::default();
        let (ink, is_inverted) = (Ink::TEXT, false);
        Self {
            width,
            height,
            surface,
            labels,
            words,
            drawing,
            ink,
            is_inverted,
            clip,
            top: 0,
            scale: surface.scale(),
            shade: None,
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
        let area = self.area((0, rows.start), (self.width - 1, rows.end - 1));
        self.clip.area = self.clip.area.intersection(&area);
        (self.top, self.height) = (area.top_left.y, rows.end - rows.start);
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

    /// Draws shapes and pictures at twice the size, as from close by.
    pub fn zoomed(&mut self, draw: impl FnOnce(&mut Self)) {
        let whole = (self.width, self.height, self.scale);
        (self.width, self.height, self.scale) =
            ((self.width + 1) / 2, (self.height + 1) / 2, 2 * self.scale);
        draw(self);
        (self.width, self.height, self.scale) = whole;
    }

    /// Draws scenery in a named colour. Anything may cover it.
    pub fn behind(&mut self, colour: &str, draw: impl FnOnce(&mut Self)) {
        self.scenery(None, |canvas| canvas.in_ink(Ink::named(colour), draw));
    }

    /// Draws scenery, with an ink mixed into its colours by so many sixteenths.
    pub fn scenery(&mut self, shade: Option<(Ink, u16)>, draw: impl FnOnce(&mut Self)) {
        let usual = (self.clip.is_behind, self.shade);
        (self.clip.is_behind, self.shade) = (true, shade.filter(|_| self.is_colour()));
        draw(self);
        (self.clip.is_behind, self.shade) = usual;
    }

    /// Draws something that may pass in front of what has been drawn, or out of sight.
    pub fn moving(&mut self, draw: impl FnOnce(&mut Self)) {
        self.moving_if(true, draw);
    }

    pub fn moving_if(&mut self, is_moving: bool, draw: impl FnOnce(&mut Self)) {
        let usual = self.clip.is_moving;
        self.clip.is_moving |= is_moving;
        draw(self);
        self.clip.is_moving = usual;
    }

    pub fn in_ink(&mut self, ink: Ink, draw: impl FnOnce(&mut Self)) {
        let usual = std::mem::replace(&mut self.ink, ink);
        draw(self);
        self.ink = usual;
    }

    /// On a display of one colour, draws dark whatever would be lit, and the reverse.
    pub fn inverted(&mut self, draw: impl FnOnce(&mut Self)) {
        self.is_inverted = !self.is_colour();
        draw(self);
        self.is_inverted = false;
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
        self.picture(sprite, false, at, y);
    }

    /// A sprite with a dark line round it in colour, which can be seen on any land.
    pub fn figure(&mut self, sprite: &'static Bitmap, at: At, y: i32) {
        self.picture(sprite, true, at, y);
    }

    fn picture(&mut self, sprite: &'static Bitmap, is_outlined: bool, at: At, y: i32) {
        let look = if self.is_colour() {
            Look::Painted { doublings: self.scale.ilog2(), is_outlined }
        } else {
            Look::Plain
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

    /// The same with an ink of its own.
    pub fn paint(&mut self, ink: Ink, from: (i32, i32), to: (i32, i32)) {
        self.in_ink(ink, |canvas| canvas.fill(from, to));
    }

    pub fn oval(&mut self, ink: Ink, from: (i32, i32), to: (i32, i32)) {
        self.in_ink(ink, |canvas| canvas.mark(Shape::Oval(canvas.area(from, to))));
    }

    /// A filled box with clipped corners.
    pub fn plate(&mut self, ink: Ink, (left, top): (i32, i32), (right, bottom): (i32, i32)) {
        self.paint(ink, (left + 1, top), (right - 1, bottom));
        self.paint(ink, (left, top + 1), (right, bottom - 1));
    }

    pub fn outline(&mut self, (left, top): (i32, i32), (right, bottom): (i32, i32)) {
        self.fill((left, top), (right, top));
        self.fill((left, bottom), (right, bottom));
        self.fill((left, top), (left, bottom));
        self.fill((right, top), (right, bottom));
    }

    pub fn dots(&mut self, from: impl Into<Point>, to: impl Into<Point>, every: usize) {
        let [from, to] = [from.into(), to.into()].map(|end| self.place(end.x, end.y));
        let size = self.scale.unsigned_abs();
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

    /// Draws a bright plate, and its contents dark.
    pub fn highlight(
        &mut self,
        from: (i32, i32),
        to: (i32, i32),
        contents: impl FnOnce(&mut Self),
    ) {
        self.plate(Ink::ACCENT, from, to);
        self.in_ink(Ink::BACKGROUND, contents);
    }

    fn place(&self, x: i32, y: i32) -> Point {
        Point::new(x, y) * self.scale + Point::new(0, self.top)
    }

    fn area(&self, from: (i32, i32), to: (i32, i32)) -> Rectangle {
        let Rectangle { top_left, size } = Rectangle::with_corners(from.into(), to.into());
        Rectangle::new(self.place(top_left.x, top_left.y), size * self.scale.unsigned_abs())
    }

    fn mark(&mut self, shape: Shape) {
        let ink = match (self.is_inverted, self.ink) {
            (true, Ink::BACKGROUND) => Ink::TEXT,
            (true, _) => Ink::BACKGROUND,
            (false, ink) => ink,
        };
        self.drawing.marks.push(Mark { shape, ink, shade: self.shade, clip: self.clip });
    }
}
