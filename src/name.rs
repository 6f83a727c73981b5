//! Names that people have typed: which will do, and when two are the same.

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

const LONGEST_CHILDS_NAME: usize = 24;
const MOST_CHILDREN: usize = 8;

/// An error says what the name must be.
pub fn of_a_child(typed: &str) -> Result<String, String> {
    let visible = typed.replace(INVISIBLE, "");
    let name: String = visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    let fits = (1..=LONGEST_CHILDS_NAME).contains(&name.chars().count());
    if fits && !name.contains(|it: char| it.is_control() || [',', ';'].contains(&it)) {
        Ok(name)
    } else {
        Err(format!("one child's name, of 1 to {LONGEST_CHILDS_NAME} letters and with no comma"))
    }
}

/// An error says what they must be.
pub fn of_the_children(names: Vec<String>) -> Result<Vec<String>, String> {
    if names.len() > MOST_CHILDREN {
        Err(format!("{MOST_CHILDREN} names at most"))
    } else if (1..names.len()).any(|i| names[..i].iter().any(|other| same(other, &names[i]))) {
        Err("names that differ: add a letter to one of them".into())
    } else {
        Ok(names)
    }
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
