//! Puzzles that are written in a file: any forest, and any crossing.

#[cfg(feature = "cli")]
pub(super) mod command;
mod exhibit;
mod file;
mod journey;
mod library;
mod names;
#[cfg(test)]
mod tests;
mod wood;

#[cfg(all(feature = "cli", target_os = "linux"))]
pub use library::files_in;
#[cfg(feature = "web")]
pub use library::{BUILT_IN, exhibit_from};
pub use library::{built_in_exhibits, read_folder};

use journey::Journey;
use wood::Wood;

/// What a file describes.
enum Invented {
    Wood(Wood),
    Journey(Journey),
}
