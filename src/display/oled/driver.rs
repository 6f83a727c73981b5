//! What an OLED is sent, to start it and to keep it showing a frame.

use std::ops::Range;
use std::time::Duration;

use ssd1306::command::{Command, Page};

use super::frame::{Frame, Height, WIDTH};
use super::memory::{Memory, PAGES, changes};
use super::setup;
use super::wire::{self, Port};
use crate::display::panel::{Driver, Refreshed};
use crate::display::{Model, Sent, Wiring};
use crate::render::Drawing;
use crate::view::Light;

/// A write that broke off may have left a command waiting for its argument, which the first of
/// these supplies.
const OFF: [Command; 2] = [Command::Noop, Command::DisplayOn(false)];

pub struct Oled {
    model: Model,
    frame: Frame,
    /// The I2C address that answered last.
    address: Option<u8>,
    memory: Memory,
    contrast: u8,
    /// What the next refresh sends: a page, or after the last page the settings.
    turn: u8,
}

impl Oled {
    pub fn new(model: Model) -> Self {
        let frame = Frame::new(Height::of(model.glass));
        Self { model, frame, address: None, memory: Memory::blank(), contrast: 0, turn: PAGES }
    }

    /// Sends commands to wherever the panel is.
    fn find(&mut self, wiring: &mut dyn Wiring, commands: &[u8]) -> Sent {
        if self.model.spi.is_some() {
            return Port(wiring, None).write(false, commands);
        }
        let attempt = |address| Port(wiring, Some(address)).write(false, commands);
        self.address = Some(self.model.find_address(self.address, attempt)?);
        Ok(())
    }

    fn contrast_for(&self, light: Light) -> u8 {
        if light == Light::Dim { self.model.contrast / 8 } else { self.model.contrast }
    }

    fn light(&self) -> [Command; 3] {
        [
            Command::StartLine(self.memory.start_line),
            Command::Contrast(self.contrast),
            Command::DisplayOn(true),
        ]
    }

    fn paint(&self, port: &mut Port<'_>, page: u8, bytes: &[u8], span: Range<usize>) -> Sent {
        let column = u8::try_from(span.start).unwrap_or(0) + setup::first_column(self.model);
        port.commands([Command::PageStart(Page::from(page * 8)), Command::ColStart(column)])?;
        port.write(true, &bytes[span])
    }
}

impl Driver for Oled {
    fn draw(&mut self, drawing: &Drawing) {
        let Ok(()) = drawing.draw(&mut self.frame);
        self.frame.scroll = drawing.scroll.to_le_bytes()[0];
    }

    /// Sets the panel up, paints all of its memory, and only then lights it.
    fn start(
        &mut self,
        wiring: &mut dyn Wiring,
        _: usize,
        light: Light,
    ) -> Result<Option<Duration>, String> {
        self.find(wiring, &[wire::encode(OFF), setup::settings(self.model)].concat())?;
        self.memory = Memory::blank().showing(&self.frame);
        (self.contrast, self.turn) = (self.contrast_for(light), PAGES);
        let mut port = Port(wiring, self.address);
        for page in 0..PAGES {
            self.paint(&mut port, page, &self.memory.page(page), 0..WIDTH)?;
        }
        port.commands(self.light())?;
        Ok(None)
    }

    fn show(&mut self, wiring: &mut dyn Wiring, light: Light) -> Sent {
        let (next, contrast) = (self.memory.showing(&self.frame), self.contrast_for(light));
        let mut port = Port(wiring, self.address);
        for page in 0..PAGES {
            let bytes = next.page(page);
            for span in changes(&self.memory.page(page), &bytes) {
                self.paint(&mut port, page, &bytes, span)?;
            }
        }
        if next.start_line != self.memory.start_line {
            port.commands([Command::StartLine(next.start_line)])?;
        }
        if contrast != self.contrast {
            port.commands([Command::Contrast(contrast)])?;
        }
        (self.memory, self.contrast) = (next, contrast);
        Ok(())
    }

    fn refresh(&mut self, wiring: &mut dyn Wiring) -> Result<Refreshed, String> {
        let (turn, mut port) = (self.turn, Port(wiring, self.address));
        self.turn = (turn + 1) % (PAGES + 1);
        if turn < PAGES {
            self.paint(&mut port, turn, &self.memory.page(turn), 0..WIDTH)?;
        } else {
            port.write(false, &[setup::settings(self.model), wire::encode(self.light())].concat())?;
        }
        Ok(Refreshed::Done)
    }

    fn switch_off(&mut self, wiring: &mut dyn Wiring) -> Sent {
        self.find(wiring, &wire::encode(OFF))
    }
}
