//! What a character LCD can show: its built-in letters, and eight more that are defined.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::render::art;
use crate::render::bitmap::Bitmap;
use crate::render::font::{Font, STAND_INS};
use crate::vocabulary::Figure;

pub const MOST_DEFINED: usize = 8;

/// What stands for a character when there is no room to define it, if that is not its bare letter.
#[rustfmt::skip]
const PLAIN: [(char, char); 22] = [
    ('ß', 's'), ('ł', 'l'), ('Ł', 'L'), ('ø', 'o'), ('Ø', 'O'), ('đ', 'd'), ('ı', 'i'), ('œ', 'e'),
    ('æ', 'e'), ('¿', '?'), ('¡', '!'), ('«', '"'), ('»', '"'), ('…', '.'), ('▶', '>'), ('▼', 'v'),
    ('█', '#'), ('≈', '-'), ('✓', '+'), ('🏮', '*'), ('~', '-'), ('\\', '/'),
];

/// Each glyph's character, the figure that it pictures, and its dots.
static GLYPHS: LazyLock<Vec<(char, &str, Bitmap)>> = LazyLock::new(|| {
    let named = |(name, dots): (&'static str, Bitmap)| {
        let mut letters = name.chars();
        Some((letters.next()?, letters.as_str().trim(), dots))
    };
    art::pictures("glyphs.txt").into_iter().filter_map(named).collect()
});

/// The letters that the A00 and A02 ROMs have in common.
pub fn is_built_in(letter: char) -> bool {
    (' '..='}').contains(&letter) && letter != '\\'
}

/// The rows of a character that is not built in, with the leftmost dot as bit 4.
pub fn dots(letter: char) -> [u8; 8] {
    let own = GLYPHS.iter().find(|glyph| glyph.0 == letter);
    let bitmap = own.map_or_else(|| Font::Small.glyph(letter), |glyph| &glyph.2);
    let left = (5 - bitmap.width) / 2;
    [0, 1, 2, 3, 4, 5, 6, 7]
        .map(|y| (0..5).fold(0, |bits, x| bits << 1 | u8::from(bitmap.is_lit(x - left, y))))
}

pub fn pictured(figure: &str) -> Option<char> {
    GLYPHS.iter().find(|glyph| glyph.1 == figure).map(|glyph| glyph.0)
}

/// A figure with no glyph is its initial.
pub fn of(figure: Figure) -> char {
    pictured(figure.0).unwrap_or_else(|| initial(figure.0))
}

fn initial(name: &str) -> char {
    name.chars().next().unwrap_or('?').to_ascii_uppercase()
}

/// Leaves at most eight characters that need defining. Pictures come first, and letters past the
/// eighth lose their accents.
pub fn within_reach(rows: &[String]) -> Vec<String> {
    let usual = |letter| {
        STAND_INS.iter().find(|(marks, _)| marks.contains(letter)).map_or(letter, |it| it.1)
    };
    let glyph = |letter| GLYPHS.iter().find(|glyph| glyph.0 == letter);
    let mut defined = Vec::new();
    for letter in rows.iter().flat_map(|row| row.chars()).map(usual) {
        let can_be_drawn = glyph(letter).is_some() || Font::Small.has(letter);
        if !is_built_in(letter) && can_be_drawn && !defined.contains(&letter) {
            defined.push(letter);
        }
    }
    defined.sort_by_key(|&letter| glyph(letter).is_none_or(|glyph| glyph.1.is_empty()));
    defined.truncate(MOST_DEFINED);
    let shown = |letter: char| {
        if is_built_in(letter) || defined.contains(&letter) {
            return letter;
        }
        let plain = PLAIN.iter().find(|plain| plain.0 == letter).map(|plain| plain.1);
        let bare = || letter.nfd().next().filter(|&bare| is_built_in(bare));
        plain.or_else(bare).unwrap_or_else(|| initial(glyph(letter).map_or("", |glyph| glyph.1)))
    };
    rows.iter().map(|row| row.chars().map(usual).map(shown).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::within_reach;

    #[test]
    fn letters_past_the_eighth_are_spelt_plainly_and_pictures_come_first() {
        let rows = ["„ąćęłńóśźż”".to_owned(), "🐐 狼".to_owned()];
        assert_eq!(within_reach(&rows), ["\"ąćęłńóśzz\"", "🐐 ?"]);
    }
}
