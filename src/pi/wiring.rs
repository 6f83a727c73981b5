//! The I2C bus and the reset line. Each is opened when it is needed, since it may arrive late.

use std::cell::Cell;
use std::fmt::Display;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use embedded_hal::i2c::{self, ErrorKind, ErrorType, I2c, Operation};
use linux_embedded_hal::I2cdev;

use super::lines::Output;
use super::lockout::is_lockout;
use crate::appliance::Config;
use crate::display::oled::Wiring;

#[derive(Debug, thiserror::Error)]
#[error("{device}: {cause}")]
pub struct WiringError {
    device: String,
    cause: String,
}

impl WiringError {
    fn on(device: impl Display, cause: impl Display) -> Self {
        Self { device: device.to_string(), cause: cause.to_string() }
    }
}

impl i2c::Error for WiringError {
    fn kind(&self) -> ErrorKind {
        ErrorKind::Other
    }
}

pub struct PiWiring {
    pub path: PathBuf,
    /// Whether the last try at opening the bus met a lockout.
    pub is_locked_out: Rc<Cell<bool>>,
    bus: Option<I2cdev>,
    reset_pin: Option<u8>,
    reset: Option<Output>,
}

impl PiWiring {
    pub fn new(config: &Config) -> Self {
        Self {
            path: format!("/dev/i2c-{}", config.bus).into(),
            is_locked_out: Rc::default(),
            bus: None,
            reset_pin: config.pins.reset,
            reset: None,
        }
    }
}

impl ErrorType for PiWiring {
    type Error = WiringError;
}

impl I2c for PiWiring {
    /// The device is closed on any error, so the next attempt starts afresh.
    fn transaction(
        &mut self,
        address: u8,
        operations: &mut [Operation<'_>],
    ) -> Result<(), WiringError> {
        let device = self.path.display();
        let opened =
            self.bus.take().map_or_else(|| I2cdev::new(&self.path), Ok).map_err(io::Error::from);
        self.is_locked_out.set(opened.as_ref().is_err_and(is_lockout));
        let mut bus = opened.map_err(|error| WiringError::on(&device, error))?;
        bus.transaction(address, operations).map_err(|error| WiringError::on(&device, error))?;
        self.bus = Some(bus);
        Ok(())
    }
}

impl Wiring for PiWiring {
    fn has_reset_line(&self) -> bool {
        self.reset_pin.is_some()
    }

    fn set_reset_line(&mut self, high: bool) -> Result<(), WiringError> {
        let Some(pin) = self.reset_pin else { return Ok(()) };
        let failed = |error| WiringError::on(format_args!("the reset pin, GPIO {pin}"), error);
        let mut line = self.reset.take().map_or_else(|| Output::open(pin), Ok).map_err(failed)?;
        line.set(high).map_err(failed)?;
        self.reset = Some(line);
        Ok(())
    }
}
