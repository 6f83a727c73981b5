pub mod listener;
mod tales;
