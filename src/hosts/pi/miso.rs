//! Takes SPI's MISO pin as an output, which is how Pimoroni's boards are wired.
//!
//! The kernel gives the pin to the SPI controller unless an overlay says otherwise, and a newer
//! kernel then refuses it to gpiocdev. rppal writes to the registers, so it can still take it.
//! This is the only busy pin that the box ever takes, and only if nothing reads from it.

use std::fs;
use std::io::{self, ErrorKind};

use rppal::gpio::{Mode, Pin};

use super::busy::Busy;
use super::header;
use crate::display::Spi;

/// MISO of SPI bus 0.
const PIN: u8 = 9;

/// With this line in `config.txt`, the kernel leaves the pin free.
pub const OVERLAY: &str = "dtoverlay=spi0-2cs,no_miso";

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("GPIO {PIN} is MISO of SPI bus 0, which the driver {driver} on {device} may need")]
    Shared { device: String, driver: String },
    #[error("the kernel has given GPIO {PIN} to a peripheral other than SPI")]
    OtherPeripheral,
    #[error("the kernel has given GPIO {PIN} to SPI bus 0 as MISO, and rppal cannot take it ({0})")]
    NoRppal(#[from] rppal::gpio::Error),
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(ErrorKind::ResourceBusy, refusal)
    }
}

/// Whether the busy pin is MISO of the display's own bus. No display here answers on it.
pub fn is_of_the_display(busy: &Busy, display: Option<Spi>) -> bool {
    busy.pin == PIN && busy.is_claimed_by_a_peripheral() && display.is_some_and(|spi| spi.bus == 0)
}

/// The pin stays as it is until the caller makes it an output.
pub fn take() -> Result<Pin, Refusal> {
    if let Some((device, driver)) = other_driver_on_the_bus() {
        return Err(Refusal::Shared { device, driver });
    }
    let pin = header::registers()?.get(PIN)?;
    // SPI is function 0 on every Pi. The pin is an output if the box has taken it before.
    match pin.mode() {
        Mode::Alt0 | Mode::Output => Ok(pin),
        _ => Err(Refusal::OtherPeripheral),
    }
}

/// A device on the bus that a kernel driver talks to, such as a touch screen, and that driver.
fn other_driver_on_the_bus() -> Option<(String, String)> {
    for entry in fs::read_dir("/sys/bus/spi/devices").ok()?.flatten() {
        let device = entry.file_name().to_string_lossy().into_owned();
        if device.starts_with("spi0.")
            && let Ok(link) = fs::read_link(entry.path().join("driver"))
            && let Some(driver) = link.file_name().filter(|&name| name != "spidev")
        {
            return Some((device, driver.to_string_lossy().into_owned()));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::appliance::{Board, Config, boards};

    #[test]
    fn just_the_boards_that_drive_miso_have_the_overlay_that_frees_it() {
        let mut freeing = Vec::new();
        for Board { name, .. } in boards() {
            let config = Config::parse(&format!("board = '{name}'")).unwrap();
            let drives_it = config.pins.outputs(config.panel()).iter().any(|&(pin, _)| pin == PIN);
            assert_eq!(config.overlays().iter().any(|line| line == OVERLAY), drives_it, "{name}");
            freeing.extend(drives_it.then_some(name));
        }
        assert_eq!(freeing, ["pirate-audio", "display-hat-mini"]);
    }
}
