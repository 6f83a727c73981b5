//! The wires to a display, which each host supplies.

/// An error names the device and the cause.
pub type Sent = Result<(), String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// Low holds the display in reset.
    Reset,
    Backlight,
}

pub trait Wiring {
    fn write_i2c(&mut self, address: u8, bytes: &[u8]) -> Sent;

    /// `is_data` is the level of the DC line, which is low for a command. There may be any
    /// number of bytes.
    fn write_spi(&mut self, is_data: bool, bytes: &[u8]) -> Sent;

    fn has_reset_line(&self) -> bool;

    /// Returns at once, and does nothing to a line that is not wired.
    fn set_line(&mut self, line: Line, high: bool) -> Sent;
}
