//! What runs the box: the Pi, the simulator with its terminal, and the web page.

#[cfg(all(feature = "cli", target_os = "linux"))]
pub mod pi;
pub mod sim;
#[cfg(feature = "web")]
mod web;
