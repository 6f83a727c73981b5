//! The puzzles in the program itself.

use std::rc::Rc;

use super::listing::Listing;
use super::parse::{PuzzleFile, parse};
use super::{ferry, forest, river};
use crate::words::Message;

/// How many of the [`listings`] are written in Rust, and come before those from files.
pub const CLASSICS: usize = 3;

/// Each one's name, the key of its title, and its file.
pub const BUILT_IN: [(&str, &str, &str); 8] = [
    ("bridge", "title-bridge", include_str!("../../puzzles/bridge.toml")),
    ("bridge-five", "title-bridge-five", include_str!("../../puzzles/bridge-five.toml")),
    ("bridge-zurg", "title-bridge-zurg", include_str!("../../puzzles/bridge-zurg.toml")),
    ("raft", "title-raft", include_str!("../../puzzles/raft.toml")),
    ("two-families", "title-two-families", include_str!("../../puzzles/two-families.toml")),
    ("dragon-forest", "title-dragon-forest", include_str!("../../puzzles/dragon-forest.toml")),
    ("moon", "title-moon", include_str!("../../puzzles/moon.toml")),
    ("chameleons", "title-chameleons", include_str!("../../puzzles/chameleons.toml")),
];

pub fn built_in(name: &str) -> Option<PuzzleFile> {
    let &(name, title, text) = BUILT_IN.iter().find(|(own, ..)| own.eq_ignore_ascii_case(name))?;
    parse(text, name, Some(&Message::new(title))).ok()
}

/// In the order of the menu.
pub fn listings() -> Vec<Rc<Listing>> {
    let classics: [_; CLASSICS] = [forest::listing(), ferry::listing(), river::listing()];
    let from_files = BUILT_IN.iter().filter_map(|&(name, _, text)| {
        Some(Listing { file: Some(text.into()), ..built_in(name)?.listing(name).ok()? })
    });
    classics.into_iter().chain(from_files).map(Rc::new).collect()
}
