pub mod listener;
mod reasons;
mod tales;
