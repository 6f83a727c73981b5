//! The rules of the puzzles.

mod cast;
pub(crate) mod crossings;
pub(crate) mod file;
pub(crate) mod forests;
pub(crate) mod library;
pub(crate) mod telling;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use crossings::{ferry, river};
pub use forests::classic as forest;

#[cfg(test)]
pub(crate) use cast::pictures;
#[cfg(all(feature = "cli", target_os = "linux"))]
pub(crate) use library::files_in;
pub(crate) use library::read_folder;
#[cfg(feature = "web")]
pub(crate) use library::{BUILT_IN, exhibit_from};

use crate::vocabulary::Exhibit;

/// The most seats that a boat may have.
pub const MOST_SEATS: u32 = 20;

/// A puzzle with more states than this has them hashed, since a search may meet very few.
const MOST_NUMBERS: usize = 1 << 20;

/// How many of the [`exhibits`] come before those from files.
pub(crate) const CLASSICS: usize = 3;

pub(crate) fn exhibits() -> Vec<Rc<Exhibit>> {
    let classics: [_; CLASSICS] =
        [forest::exhibit::exhibit(), ferry::exhibit::exhibit(), river::exhibit::exhibit()];
    classics.into_iter().chain(library::built_in_exhibits()).map(Rc::new).collect()
}
