//! A panel module on an I2C bus of its own, counting what crosses the wire.

use std::cell::RefCell;
use std::rc::Rc;

use embedded_hal::i2c::{ErrorKind, ErrorType, I2c, NoAcknowledgeSource, Operation};

use super::controller::Controller;
use crate::display::oled::Frame;
use crate::display::oled::{ADDRESSES, Model, Wiring};

pub struct Module {
    model: Model,
    pub controller: Controller,
    pub is_plugged: bool,
    /// Whether the reset line is high, if one is wired.
    pub reset_line: Option<bool>,
    /// Address bytes included.
    pub wire_bytes: u64,
    /// Breaks a write off, after this many more whole writes and this many bytes.
    pub glitch: Option<(usize, usize)>,
}

/// What someone looking at the module sees.
#[derive(Clone, PartialEq, Eq)]
pub struct View {
    pub frame: Frame,
    pub is_dim: bool,
}

impl Module {
    /// Forgets everything, as after a loss of power.
    pub fn reset(&mut self) {
        self.controller = Controller::new(self.model.chip, self.model.height);
    }

    /// A module that is set to rotate is taken to be mounted upside down, so it reads upright.
    pub fn view(&self) -> View {
        let mut frame = self.controller.picture();
        if self.model.upside_down {
            frame.columns.reverse();
            frame.columns =
                frame.columns.map(|column| column.reverse_bits() >> (64 - frame.height as u32));
        }
        View { frame, is_dim: self.controller.contrast() < self.model.contrast }
    }

    fn write(&mut self, address: u8, bytes: &[u8]) -> Result<(), ErrorKind> {
        self.wire_bytes += 1;
        if !self.is_plugged || address != self.model.address.unwrap_or(ADDRESSES[0]) {
            return Err(ErrorKind::NoAcknowledge(NoAcknowledgeSource::Address));
        }
        let (arrived, result) = match self.glitch.take() {
            Some((0, length)) => (&bytes[..length.min(bytes.len())], Err(ErrorKind::Bus)),
            later => {
                self.glitch = later.map(|(writes, length)| (writes - 1, length));
                (bytes, Ok(()))
            }
        };
        self.wire_bytes += arrived.len() as u64;
        self.controller.write(arrived);
        result
    }
}

/// One end is given to the panel code, and a clone is kept to look at.
#[derive(Clone)]
pub struct Bus(pub Rc<RefCell<Module>>);

impl Bus {
    pub fn new(model: Model) -> Self {
        let controller = Controller::new(model.chip, model.height);
        Self(Rc::new(RefCell::new(Module {
            model,
            controller,
            is_plugged: true,
            reset_line: None,
            wire_bytes: 0,
            glitch: None,
        })))
    }
}

impl ErrorType for Bus {
    type Error = ErrorKind;
}

impl I2c for Bus {
    fn transaction(
        &mut self,
        address: u8,
        operations: &mut [Operation<'_>],
    ) -> Result<(), ErrorKind> {
        operations.iter().try_for_each(|operation| match operation {
            Operation::Write(bytes) => self.0.borrow_mut().write(address, bytes),
            Operation::Read(_) => Err(ErrorKind::Other),
        })
    }
}

impl Wiring for Bus {
    fn has_reset_line(&self) -> bool {
        self.0.borrow().reset_line.is_some()
    }

    fn set_reset_line(&mut self, high: bool) -> Result<(), ErrorKind> {
        let mut module = self.0.borrow_mut();
        module.reset_line = Some(high);
        module.reset();
        Ok(())
    }
}
