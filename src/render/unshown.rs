//! The letters of users' names that no display has.

use super::font::Font;
use crate::name;
use crate::text_file::quote;
use crate::words::Message;

/// A warning for each name that has an emoji, or another such letter.
pub fn unshown(names: &[String]) -> Vec<Message> {
    let warning = |name: &String| {
        let letter = name::key(name).chars().find(|&it| !it.is_ascii() && !Font::Body.has(it))?;
        Some(
            Message::new("verdict-unshown")
                .with("letter", letter.to_string())
                .with("name", quote(name)),
        )
    };
    names.iter().filter_map(warning).collect()
}
