//! An SSD1306 or SH1106, on I2C or SPI.

mod driver;
mod frame;
mod memory;
mod setup;
mod wire;

pub(super) use driver::Oled;
pub use frame::{Frame, Height, WIDTH};
pub(super) use wire::probe;
