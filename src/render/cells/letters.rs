//! What a character LCD can show: its built-in letters, and eight more that are defined.

use std::sync::LazyLock;

use crate::name;
use crate::render::art;
use crate::render::bitmap::Bitmap;
use crate::render::font::{Font, STAND_INS};
use crate::view::Figure;

pub const MOST_DEFINED: usize = 8;

/// What stands for a sign when there is no room to define it.
#[rustfmt::skip]
const PLAIN: [(char, char); 15] = [
    ('¿', '?'), ('¡', '!'), ('«', '"'), ('»', '"'), ('…', '.'), ('▶', '>'), ('▼', 'v'), ('★', '*'),
    ('█', '#'), ('≈', '-'), ('✓', '+'), ('🏮', '*'), ('🚀', '!'), ('~', '-'), ('\\', '/'),
];

struct Glyph {
    character: char,
    /// The figure that it pictures, and the plain character that may stand for that.
    figure: Option<(&'static str, char)>,
    dots: Bitmap,
}

static GLYPHS: LazyLock<Vec<Glyph>> = LazyLock::new(|| {
    let glyph = |(heading, dots): (&'static str, Bitmap)| {
        let mut words = heading.split(' ');
        let character = words.next()?.chars().next()?;
        let figure = words.next().zip(words.next().and_then(|plain| plain.chars().next()));
        Some(Glyph { character, figure, dots })
    };
    art::pictures("glyphs.txt").into_iter().filter_map(glyph).collect()
});

fn glyph(character: char) -> Option<&'static Glyph> {
    GLYPHS.iter().find(|glyph| glyph.character == character)
}

/// The letters that the A00 and A02 ROMs have in common.
pub fn is_built_in(letter: char) -> bool {
    (' '..='}').contains(&letter) && letter != '\\'
}

/// The rows of a character that is not built in, with the leftmost dot as bit 4.
pub fn dots(letter: char) -> [u8; 8] {
    let bitmap = glyph(letter).map_or_else(|| Font::Small.glyph(letter), |glyph| &glyph.dots);
    let left = (5 - bitmap.width) / 2;
    [0, 1, 2, 3, 4, 5, 6, 7]
        .map(|y| (0..5).fold(0, |bits, x| bits << 1 | u8::from(bitmap.is_lit(x - left, y))))
}

pub fn pictured(figure: &str) -> Option<char> {
    let is_it = |glyph: &&Glyph| glyph.figure.is_some_and(|(name, _)| name == figure);
    GLYPHS.iter().find(is_it).map(|glyph| glyph.character)
}

/// A figure with no glyph is a badge, whose name is its letter.
pub fn of(figure: Figure) -> char {
    let figure = figure.looks().map_or(figure, |(drawn, _)| drawn);
    pictured(figure.0).or(figure.0.chars().next()).unwrap_or('?')
}

/// What is shown in place of a character that cannot be defined.
pub fn plain(letter: char) -> char {
    if is_built_in(letter) {
        return letter;
    }
    let sign = PLAIN.iter().find(|plain| plain.0 == letter).map(|plain| plain.1);
    let figure = || Some(glyph(letter)?.figure?.1);
    sign.or_else(figure).or_else(|| name::bare_letter(letter)).unwrap_or('?')
}

/// Leaves at most eight characters that need defining. Pictures come first, and letters past the
/// eighth lose their accents.
pub fn within_reach(rows: &[String]) -> Vec<String> {
    let usual = |letter| {
        STAND_INS.iter().find(|(marks, _)| marks.contains(letter)).map_or(letter, |it| it.1)
    };
    let mut defined = Vec::new();
    for letter in rows.iter().flat_map(|row| row.chars()).map(usual) {
        let can_be_drawn = glyph(letter).is_some() || Font::Small.has(letter);
        if !is_built_in(letter) && can_be_drawn && !defined.contains(&letter) {
            defined.push(letter);
        }
    }
    // Pictures keep one order, so that the same ones stay defined while they move about.
    let place_of_picture =
        |letter| GLYPHS.iter().position(|it| it.character == letter && it.figure.is_some());
    defined.sort_by_key(|&letter| place_of_picture(letter).unwrap_or(usize::MAX));
    defined.truncate(MOST_DEFINED);
    let shown = |letter| if defined.contains(&letter) { letter } else { plain(letter) };
    rows.iter().map(|row| row.chars().map(usual).map(shown).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::{of, plain, within_reach};
    use crate::view::Figure;

    #[test]
    fn no_two_figures_look_alike_as_glyphs_or_as_plain_characters() {
        let names = crate::story::cast::pictures().chain(["crowd", "A", "F", "1"]);
        let glyphs: Vec<_> = names.map(|name| of(Figure(name))).collect();
        for (i, &glyph) in glyphs.iter().enumerate() {
            for &other in &glyphs[..i] {
                assert!(plain(glyph) != plain(other), "{glyph} {other}");
                assert!(super::dots(glyph) != super::dots(other), "{glyph} {other}");
            }
        }
    }

    #[test]
    fn letters_past_the_eighth_are_spelt_plainly_and_pictures_come_first() {
        let rows = ["„ąćęłńóśźż”".to_owned(), "🐐 狼".to_owned()];
        assert_eq!(within_reach(&rows), ["\"ąćęłńóśzz\"", "🐐 ?"]);
    }
}
