//! When two names that people have typed are the same name.

use unicode_normalization::UnicodeNormalization;

use crate::text_file::quote;

/// Characters that take no room, and that copying from a page brings along.
const INVISIBLE: [char; 4] = ['\u{ad}', '\u{200b}', '\u{2060}', '\u{feff}'];

/// Equal for names that differ only in case, spacing or Unicode form.
pub fn key(name: &str) -> String {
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

/// Says that a typed name is none of the known ones, and which of those is nearest.
pub fn unknown<'a>(typed: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    let short: String = key(typed).chars().take(100).collect();
    let nearest = known.clone().min_by_key(|name| strsim::damerau_levenshtein(&key(name), &short));
    let all: Vec<_> = known.map(quote).collect();
    let guess = nearest.map(|name| format!(" Did you mean {}?", quote(name))).unwrap_or_default();
    format!("nobody is called {}.{guess} The names are {}", quote(typed), all.join(", "))
}
