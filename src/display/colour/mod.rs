//! An ST7789 or ST7735S on SPI.
//!
//! The controller always scans its glass the way that it was made, and the picture is turned here.
//! So a glass has one offset in the memory, however it is mounted.

mod commands;
mod driver;
mod frame;
mod patches;

pub(super) use driver::Lcd;
