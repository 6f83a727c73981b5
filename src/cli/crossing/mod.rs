//! Any crossing as plain text and as JSON, and the commands of the ferry and the river.

mod answer;
mod columns;
mod ferry;
mod formula;
mod heuristic;
mod river;
pub mod start_file;

pub use ferry::FerryArgs;
pub use river::RiverArgs;
