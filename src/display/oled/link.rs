//! A panel that has answered, and whose memory is known. Any error ends the link.

use std::ops::Range;

use embedded_hal::i2c::I2c;
use ssd1306::command::{Command, Page};

use super::frame::{Frame, WIDTH};
use super::memory::{Memory, PAGES, changes};
use super::model::Model;
use super::wire;

pub(super) struct Link {
    model: Model,
    address: u8,
    memory: Memory,
    contrast: u8,
    /// What the next refresh sends: a page, or after the last page the settings.
    turn: u8,
}

impl Link {
    /// Sets the panel up, paints all of its memory, and only then lights it.
    pub fn open<B: I2c>(
        bus: &mut B,
        model: Model,
        address: u8,
        frame: &Frame,
        contrast: u8,
    ) -> Result<Self, B::Error> {
        wire::encoded_commands(bus, address, &[wire::encode(OFF), model.setup()].concat())?;
        let link =
            Self { model, address, memory: Memory::blank().showing(frame), contrast, turn: PAGES };
        for page in 0..PAGES {
            link.paint(bus, page, &link.memory.page(page), 0..WIDTH)?;
        }
        wire::commands(bus, address, link.light())?;
        Ok(link)
    }

    /// Sends what has changed.
    pub fn show<B: I2c>(
        &mut self,
        bus: &mut B,
        frame: &Frame,
        contrast: u8,
    ) -> Result<(), B::Error> {
        let next = self.memory.showing(frame);
        for page in 0..PAGES {
            let bytes = next.page(page);
            for span in changes(&self.memory.page(page), &bytes) {
                self.paint(bus, page, &bytes, span)?;
            }
        }
        if next.start_line != self.memory.start_line {
            wire::commands(bus, self.address, [Command::StartLine(next.start_line)])?;
        }
        if contrast != self.contrast {
            wire::commands(bus, self.address, [Command::Contrast(contrast)])?;
        }
        (self.memory, self.contrast) = (next, contrast);
        Ok(())
    }

    /// Sends one ninth of everything again. A panel that lost power for a moment gives no sign of
    /// it, so this is the only cure. It also finds out that a panel has gone.
    pub fn refresh<B: I2c>(&mut self, bus: &mut B) -> Result<(), B::Error> {
        let turn = self.turn;
        self.turn = (turn + 1) % (PAGES + 1);
        if turn < PAGES {
            self.paint(bus, turn, &self.memory.page(turn), 0..WIDTH)
        } else {
            let settings = [self.model.setup(), wire::encode(self.light())].concat();
            wire::encoded_commands(bus, self.address, &settings)
        }
    }

    pub fn address(&self) -> u8 {
        self.address
    }

    fn light(&self) -> [Command; 3] {
        [
            Command::StartLine(self.memory.start_line),
            Command::Contrast(self.contrast),
            Command::DisplayOn(true),
        ]
    }

    fn paint<B: I2c>(
        &self,
        bus: &mut B,
        page: u8,
        bytes: &[u8; WIDTH],
        span: Range<usize>,
    ) -> Result<(), B::Error> {
        let column = u8::try_from(span.start).unwrap_or(0) + self.model.first_column();
        wire::commands(
            bus,
            self.address,
            [Command::PageStart(Page::from(page * 8)), Command::ColStart(column)],
        )?;
        wire::data(bus, self.address, &bytes[span])
    }
}

/// A write that broke off may have left a command waiting for its argument, which the first of
/// these supplies.
pub(super) const OFF: [Command; 2] = [Command::Noop, Command::DisplayOn(false)];
