//! Proportional type, made by trimming the blank columns off embedded-graphics' fixed fonts.

use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::mapping::{
    ISO_8859_1, ISO_8859_2, ISO_8859_5, ISO_8859_7, ISO_8859_9, ISO_8859_15, ISO_8859_16,
    StrGlyphMapping,
};
use embedded_graphics::mono_font::{
    MonoFont, iso_8859_1, iso_8859_2, iso_8859_5, iso_8859_7, iso_8859_9, iso_8859_15, iso_8859_16,
};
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

/// The letters of one character set, and its font in each of our sizes.
macro_rules! character_set {
    ($letters:ident, $fonts:ident) => {
        (&$letters, [&$fonts::FONT_5X8, &$fonts::FONT_6X10, &$fonts::FONT_7X13_BOLD])
    };
}

/// Western, Central and South-Eastern European, Turkish, Cyrillic and Greek.
const CHARACTER_SETS: [(&StrGlyphMapping<'_>, [&MonoFont<'_>; 3]); 7] = [
    character_set!(ISO_8859_1, iso_8859_1),
    character_set!(ISO_8859_15, iso_8859_15),
    character_set!(ISO_8859_2, iso_8859_2),
    character_set!(ISO_8859_16, iso_8859_16),
    character_set!(ISO_8859_9, iso_8859_9),
    character_set!(ISO_8859_5, iso_8859_5),
    character_set!(ISO_8859_7, iso_8859_7),
];

/// Marks that word processors put in, each with the plain one that stands for it.
const STAND_INS: [(&str, char); 4] = [
    ("\u{2018}\u{2019}\u{201a}", '\''),
    ("\u{201c}\u{201d}\u{201e}", '"'),
    ("\u{2010}\u{2011}\u{2013}\u{2014}", '-'),
    ("\u{a0}\u{2009}\u{202f}", ' '),
];

static GLYPHS: LazyLock<[FxHashMap<char, Bitmap>; 3]> =
    LazyLock::new(|| [Font::Small, Font::Body, Font::Bold].map(Font::load));

impl Font {
    fn source(self) -> &'static MonoFont<'static> {
        CHARACTER_SETS[0].1[self as usize]
    }

    fn load(self) -> FxHashMap<char, Bitmap> {
        let mut glyphs = FxHashMap::default();
        for (letters, fonts) in CHARACTER_SETS {
            for letter in letters.chars() {
                glyphs.entry(letter).or_insert_with(|| trimmed(fonts[self as usize], letter));
            }
        }
        for (marks, plain) in STAND_INS {
            let glyph = glyphs[&plain].clone();
            glyphs.extend(marks.chars().map(|mark| (mark, glyph.clone())));
        }
        glyphs.insert('\u{2026}', Bitmap::parse(["#.#.#"]).lowered(self.baseline()));
        for &(font, letter, top, rows) in REDRAWN {
            if font == self {
                glyphs.insert(letter, Bitmap::parse(rows.split(' ')).lowered(top));
            }
        }
        glyphs
    }

    pub fn height(self) -> i32 {
        px(self.source().character_size.height)
    }

    /// This font, or the largest below it in which the text fits.
    pub fn or_smaller(self, text: &str, room: i32) -> Self {
        match self {
            Self::Bold if self.width(text) > room => Self::Body.or_smaller(text, room),
            Self::Body if self.width(text) > room => Self::Small,
            _ => self,
        }
    }

    fn baseline(self) -> i32 {
        px(self.source().baseline)
    }

    #[cfg(test)]
    pub fn has(self, letter: char) -> bool {
        GLYPHS[self as usize].contains_key(&letter)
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

#[cfg(test)]
mod tests {
    use super::Font;
    use crate::words::built_in;

    #[test]
    fn every_font_has_every_letter_of_every_language() {
        for code in built_in::codes() {
            let source = built_in::source(code).unwrap();
            for font in [Font::Small, Font::Body, Font::Bold] {
                let mut letters = source.chars().chain(source.chars().flat_map(char::to_uppercase));
                assert_eq!(letters.find(|&it| it != '\n' && !font.has(it)), None, "{code}");
            }
        }
        assert!("ЖщΩάğș".chars().all(|letter| Font::Body.has(letter)) && !Font::Body.has('狼'));
    }
}
