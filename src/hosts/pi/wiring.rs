//! The display's bus and lines. Each is opened when it is needed, since it may arrive late, and is
//! closed on any error, so that the next attempt starts afresh.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use embedded_hal::i2c::I2c;
use linux_embedded_hal::I2cdev;
use linux_embedded_hal::spidev::{SpiModeFlags, Spidev, SpidevOptions};

use super::buttons::now;
use super::lines::Output;
use super::lockout::is_lockout;
use super::log::log;
use crate::appliance::{Config, FaultLog, Pins};
use crate::display::{Line, Sent, Spi, Wiring};

/// The most that spidev takes in one message, unless its module is told otherwise.
const LONGEST_MESSAGE: usize = 4096;

pub struct PiWiring {
    pub path: PathBuf,
    /// Whether the last try at opening the bus met a lockout.
    pub is_locked_out: Rc<Cell<bool>>,
    settings: Option<Spi>,
    pins: Pins,
    i2c: Option<I2cdev>,
    spi: Option<Spidev>,
    /// The pins that are open, by GPIO number.
    outputs: HashMap<u8, Output>,
    backlight_fault: FaultLog,
}

impl PiWiring {
    pub fn new(config: &Config) -> Self {
        let settings = config.panel().spi;
        let path = match settings {
            Some(spi) => format!("/dev/spidev{}.{}", spi.bus, spi.select),
            None => format!("/dev/i2c-{}", config.bus),
        };
        Self {
            path: path.into(),
            is_locked_out: Rc::default(),
            settings,
            pins: config.pins.clone(),
            i2c: None,
            spi: None,
            outputs: HashMap::new(),
            backlight_fault: FaultLog::default(),
        }
    }

    fn blame(&self, cause: impl std::fmt::Display) -> String {
        format!("{}: {cause}", self.path.display())
    }

    fn opened<T>(&self, attempt: io::Result<T>) -> Result<T, String> {
        self.is_locked_out.set(attempt.as_ref().is_err_and(is_lockout));
        attempt.map_err(|error| self.blame(error))
    }

    fn open_spi(&mut self) -> io::Result<Spidev> {
        let settings = self.settings.ok_or(io::ErrorKind::Unsupported)?;
        let mut bus = Spidev::open(&self.path)?;
        let mode = SpiModeFlags::from_bits_truncate(settings.mode.into());
        bus.configure(
            SpidevOptions::new().bits_per_word(8).max_speed_hz(settings.hertz).mode(mode),
        )?;
        // DC may be on the bus's own MISO, so it is made an output only once the bus is there.
        self.outputs.remove(&self.pins.dc);
        Ok(bus)
    }

    fn drive(&mut self, pin: u8, name: &str, high: bool) -> Sent {
        let driven = match self.outputs.remove(&pin) {
            Some(mut line) => line.set(high).map(|()| line),
            None => Output::open(pin, high, self.settings),
        };
        let line = driven.map_err(|error| format!("the {name} pin, GPIO {pin}: {error}"))?;
        self.outputs.insert(pin, line);
        Ok(())
    }

    /// Many backlights are on unless they are driven low, so a failure must not cost the picture.
    fn drive_backlight(&mut self, pin: u8, high: bool) {
        let fault = self.drive(pin, "backlight", high).err().map(|cause| {
            format!("cannot drive {cause}. Trying until that works; `talebox doctor` can say more")
        });
        if let Some(line) = self.backlight_fault.update(fault, "the backlight works again", now()) {
            log(&line);
        }
    }
}

impl Wiring for PiWiring {
    fn write_i2c(&mut self, address: u8, bytes: &[u8]) -> Sent {
        let attempt = self.i2c.take().map_or_else(|| I2cdev::new(&self.path), Ok);
        let mut bus = self.opened(attempt.map_err(io::Error::from))?;
        bus.write(address, bytes).map_err(|error| self.blame(error))?;
        self.i2c = Some(bus);
        Ok(())
    }

    fn write_spi(&mut self, is_data: bool, bytes: &[u8]) -> Sent {
        let attempt = self.spi.take().map_or_else(|| self.open_spi(), Ok);
        let mut bus = self.opened(attempt)?;
        self.drive(self.pins.dc, "DC", is_data)?;
        for message in bytes.chunks(LONGEST_MESSAGE) {
            bus.write_all(message).map_err(|error| self.blame(error))?;
        }
        self.spi = Some(bus);
        Ok(())
    }

    fn has_reset_line(&self) -> bool {
        self.pins.reset.is_some()
    }

    fn set_line(&mut self, line: Line, high: bool) -> Sent {
        match (line, self.pins.reset, self.pins.backlight) {
            (Line::Reset, Some(pin), _) => self.drive(pin, "reset", high)?,
            (Line::Backlight, _, Some(pin)) => self.drive_backlight(pin, high),
            _ => {}
        }
        Ok(())
    }
}
