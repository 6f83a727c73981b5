//! A display module on a bus of its own, counting what crosses the wire.

use std::cell::RefCell;
use std::rc::Rc;

use embedded_graphics::prelude::Size;

use super::image::{BLACK, Image};
use super::models::{self, Controller};
use crate::appliance::Config;
use crate::display::{Family, Line, Model, Sent, Wiring};

pub struct Module {
    pub model: Model,
    controller: Box<dyn Controller>,
    pub is_plugged: bool,
    /// Whether each line is high, if it is wired. A backlight with no line is always on.
    pub reset_line: Option<bool>,
    backlight: Option<bool>,
    /// Address bytes included.
    pub wire_bytes: u64,
    /// Breaks a write off, after this many more whole writes and this many bytes.
    pub glitch: Option<(usize, usize)>,
}

impl Module {
    /// Forgets everything, as after a loss of power.
    pub fn reset(&mut self) {
        self.controller = models::new(self.model);
    }

    pub fn is_lit(&self) -> bool {
        self.controller.is_lit() && self.backlight != Some(false)
    }

    /// The module is taken to be mounted as the config says, so it reads upright.
    pub fn view(&self) -> Image {
        let mut glass = self.controller.glass();
        if self.backlight == Some(false) {
            glass.pixels.fill(BLACK);
        }
        for _ in 0..self.model.turns {
            let size = [glass.height, glass.width].map(|side| u32::try_from(side).unwrap_or(0));
            glass = Image::new(Size::from(size), |x, y| glass.pixel(glass.width - 1 - y, x));
        }
        glass
    }

    /// The bytes of a write that get through, and how the write ends.
    fn carry<'a>(&mut self, bytes: &'a [u8]) -> (&'a [u8], Sent) {
        let (arrived, result) = match self.glitch.take() {
            Some((0, length)) => (&bytes[..length.min(bytes.len())], Err("a bus error".into())),
            later => {
                self.glitch = later.map(|(writes, length)| (writes - 1, length));
                (bytes, Ok(()))
            }
        };
        self.wire_bytes += arrived.len() as u64;
        (arrived, result)
    }
}

/// One end is given to the driver, and a clone is kept to look at.
#[derive(Clone)]
pub struct Bus(pub Rc<RefCell<Module>>);

impl Bus {
    pub fn new(config: &Config) -> Self {
        let model = config.panel();
        let backlight_pin = config.pins.backlight.filter(|_| model.chip.family() == Family::Colour);
        Self(Rc::new(RefCell::new(Module {
            model,
            controller: models::new(model),
            is_plugged: true,
            reset_line: None,
            backlight: backlight_pin.map(|_| false),
            wire_bytes: 0,
            glitch: None,
        })))
    }
}

impl Wiring for Bus {
    fn write_i2c(&mut self, address: u8, bytes: &[u8]) -> Sent {
        let mut module = self.0.borrow_mut();
        module.wire_bytes += 1;
        let own = module.model.address.unwrap_or(module.model.chip.usual_addresses()[0]);
        if !module.is_plugged || address != own {
            return Err("the address was not acknowledged".into());
        }
        let (arrived, result) = module.carry(bytes);
        module.controller.write_i2c(arrived);
        result
    }

    /// Nothing answers on SPI, so a write to a missing module succeeds.
    fn write_spi(&mut self, is_data: bool, bytes: &[u8]) -> Sent {
        let mut module = self.0.borrow_mut();
        let (arrived, result) = module.carry(bytes);
        if module.is_plugged {
            module.controller.write_spi(is_data, arrived);
        }
        result
    }

    fn has_reset_line(&self) -> bool {
        self.0.borrow().reset_line.is_some()
    }

    fn set_line(&mut self, line: Line, high: bool) -> Sent {
        let mut module = self.0.borrow_mut();
        match line {
            Line::Backlight => module.backlight = module.backlight.map(|_| high),
            Line::Reset => {
                module.reset_line = Some(high);
                module.reset();
            }
        }
        Ok(())
    }
}
