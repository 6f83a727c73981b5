//! Asks the kernel whether a pin is in use, and by what. rppal does not ask, and would rewrite the
//! pin's registers regardless.

use std::io::{self, ErrorKind};
use std::{fmt, fs};

use gpiocdev::chip::Chip;

use crate::appliance::I2S_PINS;

/// The name under which the box requests a line through gpiocdev.
pub const CONSUMER: &str = "talebox";
/// rppal uses this name for every program.
const RPPAL_CONSUMER: &str = "RPPAL";

/// A pin that is in use, or that a driver is about to claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Busy {
    pub pin: u8,
    /// The program or driver that has requested the line. It is empty if a peripheral has the pin.
    consumer: String,
    /// Whether the pin is still free, and is left alone until the driver of I2S has had it.
    is_reserved: bool,
}

/// One of the Pi's own interfaces.
pub struct Peripheral {
    pub name: &'static str,
    /// The line of `config.txt` that switches it on.
    pub setting: &'static str,
}

impl Busy {
    /// Returns `None` if the pin is free.
    pub fn check(chip: &Chip, pin: u8) -> io::Result<Option<Self>> {
        let line = chip.line_info(pin.into()).map_err(io::Error::other)?;
        let is_reserved = !line.used && I2S_PINS.contains(&pin) && i2s_lacks_its_driver();
        Ok((line.used || is_reserved).then_some(Self { pin, consumer: line.consumer, is_reserved }))
    }

    /// Only a kernel with strict pin multiplexing reports this. An older one calls the pin free.
    pub fn is_claimed_by_a_peripheral(&self) -> bool {
        self.consumer.is_empty()
    }

    pub fn may_be_held_by_a_box(&self) -> bool {
        [CONSUMER, RPPAL_CONSUMER].contains(&self.consumer.as_str())
    }

    /// The kernel does not say which peripheral has a pin, so this is the one that usually does.
    pub fn usual_peripheral(&self) -> Option<Peripheral> {
        let (name, setting) = match self.pin {
            2 | 3 => ("I2C bus 1", "dtparam=i2c_arm=on"),
            7..=11 => ("SPI bus 0", "dtparam=spi=on"),
            12 | 13 => ("PWM", "dtoverlay=pwm or dtoverlay=audremap"),
            14 | 15 => ("the serial port", "enable_uart=1 or dtparam=uart0=on"),
            pin if I2S_PINS.contains(&pin) => {
                ("I2S sound", "dtparam=i2s=on or a sound card's dtoverlay")
            }
            _ => return None,
        };
        Some(Peripheral { name, setting })
    }
}

impl fmt::Display for Busy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pin, consumer, is_reserved } = self;
        if *is_reserved {
            return write!(
                out,
                "GPIO {pin} is kept for the driver of I2S sound, which has not loaded"
            );
        }
        if !self.is_claimed_by_a_peripheral() {
            return write!(out, "GPIO {pin} is held by {consumer:?}");
        }
        write!(out, "the kernel has given GPIO {pin} to a peripheral")?;
        match self.usual_peripheral() {
            Some(peripheral) => write!(out, ", probably {}", peripheral.name),
            None => Ok(()),
        }
    }
}

impl From<Busy> for io::Error {
    fn from(busy: Busy) -> Self {
        Self::new(ErrorKind::ResourceBusy, busy.to_string())
    }
}

/// Those of the pins that are in use.
pub fn among(chip: &Chip, pins: impl IntoIterator<Item = u8>) -> io::Result<Vec<Busy>> {
    pins.into_iter().filter_map(|pin| Busy::check(chip, pin).transpose()).collect()
}

/// The box starts while drivers are still loading. A driver that is refused one of its pins fails,
/// and is not tried again. The device is there from the kernel's start if `config.txt` asks for it.
fn i2s_lacks_its_driver() -> bool {
    let Ok(devices) = fs::read_dir("/sys/bus/platform/devices") else { return false };
    devices.flatten().map(|device| device.path()).any(|device| {
        device.extension().is_some_and(|kind| kind == "i2s") && !device.join("driver").exists()
    })
}
