//! Proportional type, made by trimming the blank columns off embedded-graphics' fixed fonts.

use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{MonoFont, ascii};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point, PointsIter};
use embedded_graphics::primitives::Rectangle;
use rustc_hash::FxHashMap;

use super::bitmap::Bitmap;
use super::px;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Eight rows, so a line of it fits one page of an OLED's memory.
    Small,
    Body,
    Bold,
}

/// The blank column between two letters.
pub const LETTER_GAP: i32 = 1;

/// Glyphs that are hard to read in their own font: the first row, and then the rows.
const REDRAWN: &[(Font, char, i32, &str)] = &[
    (Font::Body, '.', 6, "## ##"),
    (Font::Body, ',', 6, "## ## .# #."),
    (Font::Body, ':', 3, "## ## .. ## ##"),
    (Font::Bold, '.', 9, "## ##"),
    (Font::Bold, 'M', 2, "##...## ###.### ####### ##.#.## ##.#.## ##...## ##...## ##...## ##...##"),
    (Font::Bold, 'W', 2, "##...## ##...## ##...## ##...## ##.#.## ##.#.## ####### ###.### ##...##"),
    (Font::Small, '0', 1, ".##. #..# #..# #..# #..# .##."),
    (Font::Small, 'g', 3, ".### #..# .### ...# ###."),
    (Font::Small, '.', 6, "#"),
    (Font::Small, ':', 3, "# . . #"),
    (Font::Small, '%', 1, "##..# ##.#. ...#. ..#.. .#.## #..##"),
    (Font::Small, '*', 1, "#.#.# .###. #.#.#"),
    (Font::Small, 'M', 1, "#...# ##.## #.#.# #.#.# #...# #...#"),
    (Font::Small, 'W', 1, "#...# #...# #.#.# #.#.# ##.## #...#"),
];

static GLYPHS: LazyLock<[FxHashMap<char, Bitmap>; 3]> =
    LazyLock::new(|| [Font::Small, Font::Body, Font::Bold].map(Font::load));

impl Font {
    fn source(self) -> &'static MonoFont<'static> {
        match self {
            Self::Small => &ascii::FONT_5X8,
            Self::Body => &ascii::FONT_6X10,
            Self::Bold => &ascii::FONT_7X13_BOLD,
        }
    }

    fn load(self) -> FxHashMap<char, Bitmap> {
        let mut glyphs = FxHashMap::default();
        for letter in ' '..='~' {
            glyphs.insert(letter, trimmed(self.source(), letter));
        }
        for &(font, letter, top, rows) in REDRAWN {
            if font == self {
                let mut glyph = Bitmap::parse(rows.split(' '));
                glyph.points.iter_mut().for_each(|point| point.y += top);
                glyphs.insert(letter, glyph);
            }
        }
        glyphs
    }

    pub fn height(self) -> i32 {
        px(self.source().character_size.height)
    }

    /// A letter that the font lacks becomes a question mark.
    pub fn glyph(self, letter: char) -> &'static Bitmap {
        let glyphs = &GLYPHS[self as usize];
        glyphs.get(&letter).unwrap_or_else(|| &glyphs[&'?'])
    }

    pub fn width(self, text: &str) -> i32 {
        let with_gaps: i32 = text.chars().map(|letter| self.glyph(letter).width + LETTER_GAP).sum();
        (with_gaps - LETTER_GAP).max(0)
    }
}

fn trimmed(font: &MonoFont<'_>, letter: char) -> Bitmap {
    let cell = font.character_size;
    let (width, height) = (px(cell.width), px(cell.height));
    let per_row = px(font.image.size().width) / width;
    let index = px(font.glyph_mapping.index(letter));
    let corner = Point::new(index % per_row * width, index / per_row * height);
    let is_lit = |point: &Point| font.image.pixel(corner + *point) == Some(BinaryColor::On);
    let mut points: Vec<_> = Rectangle::new(Point::zero(), cell).points().filter(is_lit).collect();

    // Digits keep one width, so that a number does not jiggle as it changes.
    if letter.is_ascii_digit() {
        return Bitmap { width: width - LETTER_GAP, height, points };
    }
    let columns = || points.iter().map(|point| point.x);
    let (Some(first), Some(last)) = (columns().min(), columns().max()) else {
        return Bitmap { width: width / 2, height, points };
    };
    for point in &mut points {
        point.x -= first;
    }
    Bitmap { width: last - first + 1, height, points }
}
