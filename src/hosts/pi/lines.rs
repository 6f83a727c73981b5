//! GPIO lines: through rppal, and through gpiocdev whenever rppal fails.
//!
//! rppal needs a board that it knows, `gpiochip0` and `/dev/gpiomem`. gpiocdev needs only the chip.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use gpiocdev::Request;
use gpiocdev::line::{Bias, EdgeDetection, EdgeKind, Value};
use rppal::gpio::{self, Gpio, InputPin, OutputPin, Trigger};

use super::busy::{Busy, CONSUMER};
use super::debounce::Edge;
use super::{header, miso};
use crate::display::Spi;

fn from_rppal(error: gpio::Error) -> io::Error {
    match error {
        gpio::Error::Io(error) => error,
        gpio::Error::PermissionDenied(_) => io::Error::new(ErrorKind::PermissionDenied, error),
        other => io::Error::other(other),
    }
}

fn from_cdev(error: gpiocdev::Error) -> io::Error {
    match error {
        gpiocdev::Error::Uapi(_, gpiocdev_uapi::Error::Os(errno)) => {
            io::Error::from_raw_os_error(errno.0)
        }
        other => io::Error::other(other),
    }
}

/// Pins with pull-ups and interrupts on both edges, for buttons that close to ground.
pub enum Inputs {
    Rppal(Gpio, Vec<InputPin>),
    Cdev(Request),
}

/// rppal keeps a dropped pin's line for as long as any other pin is open, such as the display's DC.
/// The box would then find its own buttons busy.
impl Drop for Inputs {
    fn drop(&mut self) {
        if let Self::Rppal(_, inputs) = self {
            for input in inputs {
                input.clear_interrupt().ok();
            }
        }
    }
}

impl Inputs {
    /// The caller has checked that the pins are free.
    pub fn open(chip: &Path, pins: &[u8]) -> io::Result<Self> {
        Self::through_rppal(pins).or_else(|_| Self::through_cdev(chip, pins))
    }

    fn through_rppal(pins: &[u8]) -> gpio::Result<Self> {
        let gpio = header::registers()?;
        let mut inputs = Vec::new();
        for &pin in pins {
            inputs.push(gpio.get(pin)?.into_input_pullup());
        }
        // The lines are requested last, so that a failure drops `opened` and releases them all.
        let mut opened = Self::Rppal(gpio, inputs);
        if let Self::Rppal(_, inputs) = &mut opened {
            for input in inputs {
                input.set_interrupt(Trigger::Both, None)?;
            }
        }
        Ok(opened)
    }

    fn through_cdev(chip: &Path, pins: &[u8]) -> io::Result<Self> {
        let offsets: Vec<_> = pins.iter().map(|&pin| pin.into()).collect();
        Request::builder()
            .on_chip(chip)
            .with_consumer(CONSUMER)
            .with_kernel_event_buffer_size(1024)
            .with_lines(&offsets)
            .as_input()
            .with_bias(Bias::PullUp)
            .with_edge_detection(EdgeDetection::BothEdges)
            .request()
            .map(Self::Cdev)
            .map_err(from_cdev)
    }

    pub fn library(&self) -> &'static str {
        match self {
            Self::Rppal(..) => "rppal",
            Self::Cdev(_) => "gpiocdev",
        }
    }

    /// `None` after the timeout, or after a signal.
    pub fn next_edge(&self, timeout: Duration) -> io::Result<Option<Edge>> {
        let edge = match self {
            Self::Rppal(gpio, inputs) => {
                // rppal drops the fraction of a millisecond, and waking early would mean spinning.
                let timeout = timeout + Duration::from_nanos(999_999);
                let polled = gpio
                    .poll_interrupts(&inputs.iter().collect::<Vec<_>>(), false, Some(timeout))
                    .map_err(from_rppal);
                polled.map(|event| {
                    event.map(|(input, event)| Edge {
                        pin: input.pin(),
                        is_down: event.trigger == Trigger::FallingEdge,
                        at: event.timestamp,
                    })
                })
            }
            Self::Cdev(request) => {
                let polled = request
                    .wait_edge_event(timeout)
                    .and_then(|came| came.then(|| request.read_edge_event()).transpose());
                polled.map_err(from_cdev).map(|event| {
                    let event = event?;
                    let (is_down, at) =
                        (event.kind == EdgeKind::Falling, Duration::from_nanos(event.timestamp_ns));
                    Some(Edge { pin: event.offset.try_into().ok()?, is_down, at })
                })
            }
        };
        edge.or_else(
            |error| if error.kind() == ErrorKind::Interrupted { Ok(None) } else { Err(error) },
        )
    }

    pub fn is_down(&self, pin: u8) -> io::Result<bool> {
        match self {
            Self::Rppal(_, inputs) => {
                Ok(inputs.iter().any(|input| input.pin() == pin && input.is_low()))
            }
            Self::Cdev(request) => {
                Ok(request.value(pin.into()).map_err(from_cdev)? == Value::Inactive)
            }
        }
    }
}

/// A pin that the box drives.
pub enum Output {
    Rppal(OutputPin),
    Cdev(Request),
}

impl Output {
    /// `display` is the display's bus, if that is SPI.
    pub fn open(pin: u8, high: bool, display: Option<Spi>) -> io::Result<Self> {
        let chip = header::chip()?;
        let through_rppal = match Busy::check(&chip, pin)? {
            None => header::registers().and_then(|gpio| gpio.get(pin)),
            Some(busy) if miso::is_of_the_display(&busy, display) => Ok(miso::take()?),
            Some(busy) => return Err(busy.into()),
        };
        let Ok(line) = through_rppal else {
            let mut request = Request::builder();
            request
                .on_chip(chip.path())
                .with_consumer(CONSUMER)
                .with_line(pin.into())
                .as_output(high.into());
            return request.request().map(Self::Cdev).map_err(from_cdev);
        };
        let mut output = if high { line.into_output_high() } else { line.into_output_low() };
        output.set_reset_on_drop(false);
        Ok(Self::Rppal(output))
    }

    pub fn set(&mut self, high: bool) -> io::Result<()> {
        match self {
            Self::Rppal(output) => {
                output.write(high.into());
                Ok(())
            }
            Self::Cdev(request) => request.set_lone_value(high.into()).map_err(from_cdev),
        }
    }
}
