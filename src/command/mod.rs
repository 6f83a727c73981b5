pub mod failure;
pub mod json;
pub mod output;
pub mod prose;
pub mod race;
pub mod searching;
