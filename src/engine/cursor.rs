//! Moving through a list.

/// The place after a step. A fresh press goes round the end, and a hold stops there.
pub fn step(place: usize, length: usize, up: bool, repeats: u32) -> usize {
    let last = length.saturating_sub(1);
    match (up, repeats) {
        (true, 0) if place == 0 => last,
        (false, 0) if place == last => 0,
        (true, _) => place.saturating_sub(1),
        (false, _) => last.min(place + 1),
    }
}
