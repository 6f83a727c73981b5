//! The config that goes on a card.

use toml::de::DeTable;

use crate::appliance::{Board, CARD_PUZZLES, board_named};
use crate::toml_file::Value;

/// The package's own config, in which every key is explained and commented out.
const EVERY_KEY: &str = include_str!("../../packaging/talebox.toml");

const HEADING: &str = "\
# Talebox's settings. A line that begins with # does nothing: to use it, remove the # and change its
# value. Then save this file, put the card back in the Pi, and plug the Pi in.
";

/// The config for a card that has none.
pub fn fresh() -> String {
    let keys = EVERY_KEY.split_once("\n\n").map_or(EVERY_KEY, |(_, keys)| keys);
    let text = set(&format!("{HEADING}\n{keys}"), "start_on", "start_on = \"menu\"");
    set(&text, "puzzle_folder", &format!("puzzle_folder = {CARD_PUZZLES:?}"))
}

/// The names that a text has, as far as they can be read.
pub fn children(text: &str) -> Vec<String> {
    let (table, _) = DeTable::parse_recoverable(text);
    let Some(value) = table.get_ref().get("children").map(|it| Value(it.get_ref())) else {
        return Vec::new();
    };
    let names = value.items().unwrap_or_else(|| vec![value]);
    names
        .iter()
        .filter_map(|it| it.0.as_str())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

/// Replaces the names, even if their list has several lines.
pub fn with_children(text: &str, names: &[String]) -> String {
    if children(text) == names {
        return text.to_owned();
    }
    let (list, (table, _)) = (toml::Value::from(names.to_vec()), DeTable::parse_recoverable(text));
    match table.get_ref().get("children").map(toml::Spanned::span) {
        Some(old) => format!("{}{list}{}", &text[..old.start], &text[old.end..]),
        None => set(text, "children", &format!("children = {list}")),
    }
}

/// The text that a key is set to. A mistake on another line does not hide it.
pub fn value(text: &str, key: &str) -> Option<String> {
    let (table, _) = DeTable::parse_recoverable(text);
    Some(table.get_ref().get(key)?.get_ref().as_str()?.to_owned())
}

/// Changes only the lines that the choices are about, so that a parent's other edits stay.
pub fn with_choices(text: &str, board: &Board, language: Option<&str>) -> String {
    let old_board = value(text, "board").and_then(|typed| board_named(&typed).ok());
    let old_language = value(text, "language");
    let mut text = text.to_owned();
    if old_board.as_ref().is_none_or(|old| old.name != board.name) {
        text = set(&text, "board", &format!("board = {:?}", board.name));
        // If the old board cannot be read, it may well be this one, and its sound the parent's choice.
        let is_chosen = old_board.is_none() && line_of(&text, "sound").is_some();
        if board.has_sound && !is_chosen {
            text = set(&text, "sound", "sound = true");
        } else if old_board.is_some_and(|old| old.has_sound) {
            text = set(&text, "sound", "#sound = false");
        }
    }
    match language {
        Some(code) if old_language.as_deref() != language => {
            set(&text, "language", &format!("language = {code:?}"))
        }
        _ => text,
    }
}

fn line_of(text: &str, key: &str) -> Option<usize> {
    text.lines().position(|line| line.split_once('=').is_some_and(|it| it.0.trim() == key))
}

/// Replaces the key's line, or else its commented-out line, or else adds a line.
fn set(text: &str, key: &str, new_line: &str) -> String {
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<&str> = text.lines().collect();
    match line_of(text, key).or_else(|| line_of(text, &format!("#{key}"))) {
        Some(place) => lines[place] = new_line,
        None => lines.push(new_line),
    }
    lines.join(ending) + ending
}
