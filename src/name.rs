//! When two names that people have typed are the same name.

use unicode_normalization::UnicodeNormalization;

use crate::text_file::{nearest, quote};

/// Characters that take no room, and that copying from a page brings along.
const INVISIBLE: [char; 4] = ['\u{ad}', '\u{200b}', '\u{2060}', '\u{feff}'];

/// Equal for names that differ only in case, spacing or Unicode form.
pub fn key(name: &str) -> String {
    // A checked path may have millions of lines, most of which need only this.
    if name.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') && !name.contains("  ") {
        return name.trim().to_ascii_lowercase();
    }
    let visible = name.replace(INVISIBLE, "").to_lowercase();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

pub fn same(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

/// A Latin letter without its accent or its stroke, or a digit. `None` for anything else.
pub fn bare_letter(letter: char) -> Option<char> {
    let stroked = "ßłŁøØđĐıœŒæÆþÞ".chars().zip("slLoOdDieOeAtT".chars());
    let unstroked = stroked.into_iter().find(|&(own, _)| own == letter).map(|(_, bare)| bare);
    unstroked.or_else(|| letter.nfd().next().filter(char::is_ascii_alphanumeric))
}

/// Says that a typed name is none of the known ones, and which was meant if one is near.
pub fn unknown<'a>(typed: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    let guess = nearest(typed, known.clone()).map(|name| format!(" Did you mean {}?", quote(name)));
    let all: Vec<_> = known.map(quote).collect();
    format!(
        "nobody is called {}.{} The names are {}",
        quote(typed),
        guess.unwrap_or_default(),
        all.join(", ")
    )
}
