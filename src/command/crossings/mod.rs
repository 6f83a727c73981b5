//! Any crossing as plain text and as JSON, and the commands of the ferry and the river.

mod answer;
mod ferry;
mod file_answer;
mod formula;
mod heuristic;
mod notation;
mod river;
mod river_notation;
mod start_file;

use answer::json;
pub use ferry::FerryArgs;
pub use river::RiverArgs;
