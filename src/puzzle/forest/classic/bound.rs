//! Why no strategy leaves more. This explains and checks an answer, and never supplies one.

use super::trio::{Species, Trio};

/// The limit on how many of one species can be left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    /// The rarer of the other two species. No meal raises its count and the survivor's together.
    pub partner: Species,
    /// The sum of those two counts.
    pub most: u32,
}

/// The limit for a species, or `None` if it cannot be the last: every meal flips the parity of all
/// three counts, so the other two reach zero together only if they agree in parity.
pub fn bound(forest: Trio, survivor: Species) -> Option<Bound> {
    forest.meals_to_leave(survivor)?;
    let [one, other] = survivor.others();
    let partner = if forest.count(one) <= forest.count(other) { one } else { other };
    Some(Bound { partner, most: forest.count(survivor) + forest.count(partner) })
}
