//! A pool is several wordings of one message, numbered as `forest-meal-1`, `forest-meal-2` and so on.

/// The pool that a key belongs to. A key with no number is a pool of one.
pub fn of(key: &str) -> &str {
    match key.rsplit_once('-') {
        Some((pool, number)) if number.parse::<u32>().is_ok() => pool,
        _ => key,
    }
}
