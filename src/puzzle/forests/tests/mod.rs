mod answers;
pub mod listener;
mod tales;
