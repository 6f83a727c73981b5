//! GPIO lines: through rppal, and through gpiocdev where rppal cannot serve.

use std::io::{self, ErrorKind};
use std::time::Duration;

use gpiocdev::Request;
use gpiocdev::line::{Bias, EdgeDetection, EdgeKind, Value};
use rppal::gpio::{self, Gpio, InputPin, OutputPin, Trigger};

use super::debounce::Edge;
use super::header;

const CONSUMER: &str = "talebox";

/// `None` on a board that rppal does not know, or without the device names that it expects.
fn rppal() -> io::Result<Option<Gpio>> {
    match Gpio::new() {
        Ok(gpio) => Ok(Some(gpio)),
        Err(gpio::Error::UnknownModel) => Ok(None),
        Err(gpio::Error::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
        // Without /dev/gpiomem, rppal asks for all of memory.
        Err(gpio::Error::PermissionDenied(path)) if path == "/dev/mem" => Ok(None),
        Err(error) => Err(from_rppal(error)),
    }
}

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

impl Inputs {
    pub fn open(pins: &[u8]) -> io::Result<Self> {
        let chip = header::chip_with_free(pins)?;
        let Some(gpio) = rppal()? else {
            let offsets: Vec<_> = pins.iter().map(|&pin| pin.into()).collect();
            let mut request = Request::builder();
            request
                .on_chip(chip.path())
                .with_consumer(CONSUMER)
                .with_kernel_event_buffer_size(1024)
                .with_lines(&offsets);
            request
                .as_input()
                .with_bias(Bias::PullUp)
                .with_edge_detection(EdgeDetection::BothEdges);
            return request.request().map(Self::Cdev).map_err(from_cdev);
        };
        let claim = |&pin: &u8| {
            let mut input = gpio.get(pin)?.into_input_pullup();
            input.set_interrupt(Trigger::Both, None)?;
            Ok(input)
        };
        let inputs = pins.iter().map(claim).collect::<Result<_, _>>().map_err(from_rppal)?;
        Ok(Self::Rppal(gpio, inputs))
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

/// A pin that rests high.
pub enum Output {
    Rppal(OutputPin),
    Cdev(Request),
}

impl Output {
    pub fn open(pin: u8) -> io::Result<Self> {
        let chip = header::chip_with_free(&[pin])?;
        let Some(gpio) = rppal()? else {
            let mut request = Request::builder();
            request
                .on_chip(chip.path())
                .with_consumer(CONSUMER)
                .with_line(pin.into())
                .as_output(Value::Active);
            return request.request().map(Self::Cdev).map_err(from_cdev);
        };
        let mut output = gpio.get(pin).map_err(from_rppal)?.into_output_high();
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
