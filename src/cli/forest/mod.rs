//! Any forest as plain text and as JSON, and the command of the classic forest.

mod answer;
mod classic;

pub use classic::ForestArgs;
