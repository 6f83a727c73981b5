//! mipidsi's commands, on our wiring. Its set-up sleeps between steps, so that is recorded once and
//! then played with the buttons being read meanwhile.

use std::cell::RefCell;
use std::convert::Infallible;
use std::time::Duration;

use embedded_hal::delay::DelayNs;
use mipidsi::Builder;
use mipidsi::dcs::{DcsCommand, ExitSleepMode, SetDisplayOn, SoftReset};
use mipidsi::interface::{Interface, InterfaceKind};
use mipidsi::models::{ST7735s, ST7789};
use mipidsi::options::{ColorInversion, ColorOrder};

use crate::display::{Chip, Model, Sent, Wiring};

/// What the datasheets ask for after a reset, and after the end of sleep.
pub(super) const SETTLING: Duration = Duration::from_millis(120);

/// An instruction and its parameters.
pub(super) struct Command(u8, Vec<u8>);

impl Command {
    pub fn of(command: &impl DcsCommand) -> Self {
        let mut parameters = [0; 16];
        let length = command.fill_params_buf(&mut parameters);
        Self(command.instruction(), parameters[..length].into())
    }

    pub fn send(&self, wiring: &mut dyn Wiring) -> Sent {
        wiring.write_spi(false, &[self.0])?;
        if self.1.is_empty() { Ok(()) } else { wiring.write_spi(true, &self.1) }
    }
}

/// The part of mipidsi's set-up that can be repeated on a lit display. The driver itself times the
/// reset and the end of sleep, and switches the display on only once its memory has been painted.
pub(super) fn settings(model: Model) -> Vec<Command> {
    let mut commands = match model.chip {
        Chip::St7735s => record(ST7735s, model),
        _ => record(ST7789, model),
    };
    let own = [SoftReset.instruction(), ExitSleepMode.instruction(), SetDisplayOn.instruction()];
    commands.retain(|command| !own.contains(&command.0));
    commands
}

fn record<M: mipidsi::models::Model>(chip: M, model: Model) -> Vec<Command>
where
    M::ColorFormat: mipidsi::interface::InterfacePixelFormat<u8>,
{
    let commands = RefCell::default();
    let inversion =
        if model.is_inverted { ColorInversion::Inverted } else { ColorInversion::Normal };
    let order = if model.is_bgr { ColorOrder::Bgr } else { ColorOrder::Rgb };
    let builder =
        Builder::new(chip, Recorder(&commands)).invert_colors(inversion).color_order(order);
    // Neither the recorder nor the default size can fail.
    builder.init(&mut NoDelay).ok();
    commands.into_inner()
}

struct Recorder<'a>(&'a RefCell<Vec<Command>>);

impl Interface for Recorder<'_> {
    type Word = u8;
    type Error = Infallible;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, instruction: u8, parameters: &[u8]) -> Result<(), Infallible> {
        self.0.borrow_mut().push(Command(instruction, parameters.into()));
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        _: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        _: [u8; N],
        _: u32,
    ) -> Result<(), Infallible> {
        Ok(())
    }
}

struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}
