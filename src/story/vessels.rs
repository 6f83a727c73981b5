//! What a file may call its boat.

use crate::view::Vessel;

/// The vessels that every language knows: each one's name, its noun and its picture.
pub const VESSELS: [(&str, &str, Vessel); 5] = [
    ("boat", "noun-boat", Vessel::Boat),
    ("raft", "noun-raft", Vessel::Raft),
    ("canoe", "noun-canoe", Vessel::Canoe),
    ("ship", "noun-ship", Vessel::Ship),
    ("rocket", "noun-rocket", Vessel::Rocket),
];
