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

/// Moves to the place that a finger has touched, and says whether the list has it.
pub fn touch(place: &mut usize, touched: usize, length: usize) -> bool {
    if touched < length {
        *place = touched;
    }
    touched < length
}
