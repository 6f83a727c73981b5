//! What the box keeps across restarts, power cuts and upgrades. Each kind has a small file of its own.

mod counts;
mod preferences;
pub mod progress;
mod store;

pub use store::Store;
