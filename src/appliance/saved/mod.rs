//! What the box keeps across restarts, power cuts and upgrades. Each kind has a small file of its own.

mod counts;
mod file;
mod preferences;
mod progress;
mod series;
mod store;

#[cfg(any(test, feature = "web"))]
pub use file::Format;
#[cfg(any(test, feature = "web"))]
pub use progress::ProgressFormat;
#[cfg(feature = "web")]
pub use series::SeriesFormat;
pub use store::Store;
#[cfg(feature = "cli")]
pub use store::usual_state_folder;
