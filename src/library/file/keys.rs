//! The keys that a puzzle file may have.

/// The keys at the top of any file, those that only one family has there, and those of every
/// animal and traveller.
pub const COMMON_KEYS: [&str; 3] = ["version", "title", "intro"];
pub const CROSSING_KEYS: [&str; 5] = ["over", "boat", "seats", "most_weight", "most_minutes"];
pub const FOREST_KEYS: [&str; 1] = ["goal"];
pub const KIND_KEYS: [&str; 9] =
    ["name", "plural", "count", "picture", "skin", "hair", "person", "article", "gender"];
