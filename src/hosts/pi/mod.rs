//! The real thing: GPIO lines, the I2C and SPI buses, signals and systemd.

mod busy;
mod buttons;
mod debounce;
mod doctor;
mod header;
mod lines;
mod lockout;
mod log;
mod miso;
mod pictures;
mod service;
mod wiring;

pub use doctor::examine;
pub use service::{complain, run};
