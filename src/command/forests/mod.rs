//! Any forest as plain text and as JSON, and the command of the classic forest.

mod answer;
mod classic;
mod notation;

pub use classic::ForestArgs;
