//! Counts as coordinates.

/// A count as a number of pixels.
pub fn px(n: impl TryInto<i32>) -> i32 {
    n.try_into().unwrap_or(i32::MAX)
}
