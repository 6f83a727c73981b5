//! A pool is several wordings of one message, numbered as `forest-meal-1`, `forest-meal-2` and so on.

/// The pool that a key belongs to. A key with no number is a pool of one.
pub fn of(key: &str) -> &str {
    match key.rsplit_once('-') {
        Some((pool, number)) if number.parse::<u32>().is_ok() => pool,
        _ => key,
    }
}

/// Whether a pool is one that a plain telling does without.
pub fn is_of_the_plot(pool: &str) -> bool {
    pool.starts_with("plot-")
}
