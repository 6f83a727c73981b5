//! Proportional type, made by trimming the blank columns off embedded-graphics' fixed fonts.

use std::sync::LazyLock;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, ascii};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{Drawable, Point};
use embedded_graphics::text::{Baseline, Text};

use super::canvas::px;
use super::sprites;
use crate::display::oled::{Frame, Height};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    /// Eight rows, so a line of it fits one page of the panel.
    Small,
    Body,
    Bold,
}

/// Glyphs that are hard to read in their own font: the first row, and then the rows.
const REDRAWN: &[(Font, char, u32, &str)] = &[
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

/// Each font's glyphs from space to tilde, as columns.
static GLYPHS: LazyLock<[Vec<Vec<u64>>; 3]> = LazyLock::new(|| {
    [Font::Small, Font::Body, Font::Bold].map(|font| {
        (' '..='~').map(|c| redrawn(font, c).unwrap_or_else(|| trimmed(font.source(), c))).collect()
    })
});

fn redrawn(font: Font, letter: char) -> Option<Vec<u64>> {
    let &(.., top, rows) = REDRAWN.iter().find(|glyph| (glyph.0, glyph.1) == (font, letter))?;
    Some(sprites::columns(&rows.split(' ').collect::<Vec<_>>()).map(|bits| bits << top).collect())
}

fn trimmed(font: &MonoFont<'_>, letter: char) -> Vec<u64> {
    let mut frame = Frame::new(Height::Rows32);
    let style = MonoTextStyle::new(font, BinaryColor::On);
    let Ok(_) = Text::with_baseline(&letter.to_string(), Point::zero(), style, Baseline::Top)
        .draw(&mut frame);
    let cell = &frame.columns[..font.character_size.width as usize];
    let first = cell.iter().position(|&column| column != 0);
    match first.zip(cell.iter().rposition(|&column| column != 0)) {
        // Digits keep one width, so that a number does not jiggle as it changes.
        _ if letter.is_ascii_digit() => cell[..cell.len() - 1].to_vec(),
        Some((first, last)) => cell[first..=last].to_vec(),
        None => vec![0; cell.len() / 2],
    }
}

impl Font {
    fn source(self) -> &'static MonoFont<'static> {
        match self {
            Self::Small => &ascii::FONT_5X8,
            Self::Body => &ascii::FONT_6X10,
            Self::Bold => &ascii::FONT_7X13_BOLD,
        }
    }

    pub fn height(self) -> i32 {
        px(self.source().character_size.height)
    }

    /// The text's columns of pixels. A letter that the font lacks becomes a question mark.
    pub fn columns(self, text: &str) -> impl Iterator<Item = u64> {
        let glyph = move |letter: char| {
            let known = if (' '..='~').contains(&letter) { letter } else { '?' };
            std::iter::once(0)
                .chain(GLYPHS[self as usize][known as usize - ' ' as usize].iter().copied())
        };
        text.chars().flat_map(glyph).skip(1)
    }

    pub fn width(self, text: &str) -> i32 {
        px(self.columns(text).count())
    }

    /// Breaks text into lines that fit. A number stays with the word after it.
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let ends = rest.char_indices().map(|(i, letter)| i + letter.len_utf8());
            let mut used = -1;
            let mut start = 0;
            let fitting = ends.take_while(|&end| {
                used += 1 + self.width(&rest[std::mem::replace(&mut start, end)..end]);
                used <= width
            });
            let most = fitting.last().unwrap_or(rest.len());
            let is_break = |&i: &usize| rest.as_bytes().get(i).is_none_or(|&byte| byte == b' ');
            let is_good =
                |&i: &usize| i == rest.len() || !rest[..i].ends_with(|c: char| c.is_ascii_digit());
            let breaks = (1..=most).rev().filter(is_break);
            let end = breaks.clone().find(is_good).or(breaks.clone().next()).unwrap_or(most);
            lines.push(rest[..end].trim_end().to_owned());
            rest = rest[end..].trim_start();
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::Font;

    #[test]
    fn wrapping_keeps_numbers_with_their_nouns_and_cuts_only_endless_words() {
        let width = Font::Body.width("there were 23");
        assert_eq!(Font::Body.wrap("there were 23 lions", width), ["there were", "23 lions"]);
        assert_eq!(Font::Body.wrap("mmmmmé", Font::Body.width("mmmm")), ["mmmm", "mé"]);
    }
}
