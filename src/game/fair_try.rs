//! What earns a first star where the aim is to keep animals.

/// A fair try leaves no more than one chair in eight empty. There is a chair for each animal that
/// the best strategy leaves.
pub fn fewest_for_a_star(chairs: u32) -> u32 {
    chairs - chairs / 8
}
