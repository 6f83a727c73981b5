//! When two names that people have typed are the same name.

use unicode_normalization::UnicodeNormalization;

/// Characters that take no room, and that copying from a page brings along.
const INVISIBLE: [char; 4] = ['\u{ad}', '\u{200b}', '\u{2060}', '\u{feff}'];

/// Equal for names that differ only in case, spacing or Unicode form.
pub fn key(name: &str) -> String {
    let visible = name.replace(INVISIBLE, "").to_lowercase();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}
