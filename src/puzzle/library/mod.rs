//! Puzzles that are written in a file: any forest, and any crossing.

mod exhibit;
pub mod folder;
mod parse;
#[cfg(test)]
mod tests;

#[cfg(all(feature = "cli", target_os = "linux"))]
pub use folder::files_in;
#[cfg(feature = "web")]
pub use folder::{BUILT_IN, exhibit_from};
pub use folder::{built_in_exhibits, read_folder};

use super::crossings::Journey;
use super::forests::Wood;

/// What a file describes.
pub enum Invented {
    Wood(Wood),
    Journey(Journey),
}
