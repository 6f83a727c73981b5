//! Proportional type, made by trimming the blank columns off embedded-graphics' fixed fonts.

use std::sync::OnceLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::mapping::{
    ISO_8859_1, ISO_8859_2, ISO_8859_5, ISO_8859_7, ISO_8859_9, ISO_8859_15, ISO_8859_16,
    StrGlyphMapping,
};
use embedded_graphics::mono_font::{
    MonoFont, iso_8859_1, iso_8859_2, iso_8859_5, iso_8859_7, iso_8859_9, iso_8859_15, iso_8859_16,
};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point};
use rustc_hash::FxHashMap;

use super::bitmap::Bitmap;
use super::pixels::px;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Eight rows, so a line of it fits one page of an OLED's memory.
    Small,
    Body,
    Bold,
    /// What stands for each of those on a display whose pixels are half the size.
    FineSmall,
    FineBody,
    FineBold,
}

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

/// The letters of one character set, and its font for each `Font` but the last, which is an enlargement.
macro_rules! character_set {
    ($letters:ident, $fonts:ident) => {
        (&$letters, {
            use $fonts::{FONT_5X8, FONT_6X10, FONT_7X13_BOLD, FONT_9X15, FONT_10X20};
            [&FONT_5X8, &FONT_6X10, &FONT_7X13_BOLD, &FONT_9X15, &FONT_10X20]
        })
    };
}

/// Western, Central and South-Eastern European, Turkish, Cyrillic and Greek.
const CHARACTER_SETS: [(&StrGlyphMapping<'_>, [&MonoFont<'_>; 5]); 7] = [
    character_set!(ISO_8859_1, iso_8859_1),
    character_set!(ISO_8859_15, iso_8859_15),
    character_set!(ISO_8859_2, iso_8859_2),
    character_set!(ISO_8859_16, iso_8859_16),
    character_set!(ISO_8859_9, iso_8859_9),
    character_set!(ISO_8859_5, iso_8859_5),
    character_set!(ISO_8859_7, iso_8859_7),
];

/// Marks that word processors put in, each with the plain one that stands for it.
pub const STAND_INS: [(&str, char); 4] = [
    ("\u{2018}\u{2019}\u{201a}", '\''),
    ("\u{201c}\u{201d}\u{201e}", '"'),
    ("\u{2010}\u{2011}\u{2013}\u{2014}", '-'),
    ("\u{a0}\u{2009}\u{202f}", ' '),
];

static GLYPHS: [OnceLock<FxHashMap<char, Bitmap>>; 6] = [const { OnceLock::new() }; 6];

impl Font {
    fn glyphs(self) -> &'static FxHashMap<char, Bitmap> {
        GLYPHS[self as usize].get_or_init(|| self.load())
    }

    fn source(self) -> &'static MonoFont<'static> {
        CHARACTER_SETS[0].1[self as usize]
    }

    fn load(self) -> FxHashMap<char, Bitmap> {
        if self == Self::FineBold {
            return Self::Bold
                .glyphs()
                .iter()
                .map(|(&key, glyph)| (key, glyph.enlarged()))
                .collect();
        }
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
        glyphs.insert('\u{2026}', Bitmap::parse(&["#.#.#"]).lowered(px(self.source().baseline)));
        for &(font, letter, top, rows) in REDRAWN {
            if font == self {
                glyphs.insert(
                    letter,
                    Bitmap::parse(&rows.split(' ').collect::<Vec<_>>()).lowered(top),
                );
            }
        }
        glyphs
    }

    pub fn height(self) -> i32 {
        match self {
            Self::FineBold => 2 * Self::Bold.height(),
            _ => px(self.source().character_size.height),
        }
    }

    /// The blank columns between two letters.
    pub fn gap(self) -> i32 {
        if matches!(self, Self::FineBody | Self::FineBold) { 2 } else { 1 }
    }

    /// The font that takes this one's room where a layout's pixel is so many of the display's.
    pub fn at_scale(self, scale: i32) -> Self {
        match self {
            Self::Small if scale > 1 => Self::FineSmall,
            Self::Body if scale > 1 => Self::FineBody,
            Self::Bold if scale > 1 => Self::FineBold,
            _ => self,
        }
    }

    pub fn has(self, letter: char) -> bool {
        self.glyphs().contains_key(&letter)
    }

    /// A letter that the font lacks becomes a question mark.
    pub fn glyph(self, letter: char) -> &'static Bitmap {
        self.glyphs().get(&letter).unwrap_or_else(|| &self.glyphs()[&'?'])
    }

    pub fn advance(self, letter: char) -> i32 {
        self.glyph(letter).width + self.gap()
    }

    pub fn width(self, text: &str) -> i32 {
        (text.chars().map(|letter| self.advance(letter)).sum::<i32>() - self.gap()).max(0)
    }
}

fn trimmed(font: &MonoFont<'_>, letter: char) -> Bitmap {
    let (width, height) = (px(font.character_size.width), px(font.character_size.height));
    let per_row = px(font.image.size().width) / width;
    let index = px(font.glyph_mapping.index(letter));
    let corner = Point::new(index % per_row * width, index / per_row * height);
    let is_lit = |x, y| font.image.pixel(corner + Point::new(x, y)) == Some(BinaryColor::On);
    let mut inked = (0..width).filter(|&x| (0..height).any(|y| is_lit(x, y)));
    let (first, width) = match (inked.next(), inked.next_back()) {
        // Digits keep one width, so that a number does not jiggle as it changes.
        _ if letter.is_ascii_digit() => (0, width - 1),
        (Some(first), last) => (first, last.unwrap_or(first) - first + 1),
        (None, _) => (0, width / 2),
    };
    Bitmap::new(width, height, |x, y| if is_lit(first + x, y) { b'#' } else { b'.' })
}

#[cfg(test)]
mod tests {
    use super::Font;
    use crate::words::built_in;

    #[test]
    fn every_font_has_every_letter_of_every_language() {
        for code in built_in::codes() {
            let source = built_in::source(code).unwrap();
            for font in [Font::Small, Font::Body, Font::Bold]
                .into_iter()
                .flat_map(|it| [it, it.at_scale(2)])
            {
                let mut letters = source.chars().chain(source.chars().flat_map(char::to_uppercase));
                assert_eq!(letters.find(|&it| it != '\n' && !font.has(it)), None, "{code}");
            }
        }
        assert!("ЖщΩάğș".chars().all(|letter| Font::Body.has(letter)) && !Font::Body.has('狼'));
    }
}
