//! What a colour LCD is sent, to start it and to keep it showing a frame.

use std::ops::Range;
use std::time::Duration;

use mipidsi::dcs::{
    DcsCommand, ExitSleepMode, SetColumnAddress, SetDisplayOff, SetDisplayOn, SetPageAddress,
    SetScrollArea, SetScrollStart, SoftReset, WriteMemoryStart,
};

use super::commands::{self, Command, SETTLING};
use super::frame::Frame;
use super::patches::{self, Patch};
use crate::display::panel::{Driver, Refreshed};
use crate::display::{Chip, Line, Model, Sent, Wiring};
use crate::render::Drawing;
use crate::view::Light;

/// The picture is sent again in so many slices, one at each refresh.
const SLICES: usize = 8;

/// Some rows of the memory are a ring, which the controller shows from a movable start. Text that
/// has scrolled by a row is then the same ring but for one row.
#[derive(Clone, Default, PartialEq, Eq)]
struct Ring {
    rows: Range<usize>,
    start: usize,
}

pub struct Lcd {
    model: Model,
    settings: Vec<Command>,
    /// What the memory should hold and what it does, each the way up that the picture is seen.
    wanted: (Frame, Ring),
    memory: (Frame, Ring),
    slice: usize,
    bytes: Vec<u8>,
}

impl Lcd {
    pub fn new(model: Model) -> Self {
        let blank = (Frame::new(model.size()), Ring::default());
        Self {
            model,
            settings: commands::settings(model),
            wanted: blank.clone(),
            memory: blank,
            slice: 0,
            bytes: Vec::new(),
        }
    }

    /// The controller scrolls only along its own rows. An ST7735S is left out, since its modules
    /// differ in how many rows of memory they have.
    fn can_scroll(&self) -> bool {
        self.model.chip == Chip::St7789 && self.model.turns.is_multiple_of(2)
    }

    fn send_settings(&self, wiring: &mut dyn Wiring) -> Sent {
        self.settings.iter().try_for_each(|command| command.send(wiring))?;
        self.send_ring(wiring, true)
    }

    fn send_ring(&self, wiring: &mut dyn Wiring, has_new_rows: bool) -> Sent {
        let (frame, Ring { rows, start }) = &self.memory;
        if !self.can_scroll() {
            return Ok(());
        }
        let all = self.model.chip.memory().height as usize;
        let above = self.model.offset.height as usize;
        let (top, length, start) = match self.model.turns {
            _ if rows.is_empty() => (0, all, 0),
            0 => (above + rows.start, rows.len(), *start),
            _ => (above + frame.height() - rows.end, rows.len(), (rows.len() - start) % rows.len()),
        };
        if has_new_rows {
            send(wiring, &SetScrollArea::new(word(top), word(length), word(all - top - length)))?;
        }
        send(wiring, &SetScrollStart::new(word(top + start)))
    }

    /// Sends a part of the memory's copy, turned the way that the glass is scanned.
    fn paint(&mut self, wiring: &mut dyn Wiring, Patch { columns, rows }: Patch) -> Sent {
        let frame = &self.memory.0;
        let flipped = |range: &Range<usize>, side: usize| side - range.end..side - range.start;
        let (across, down) = match self.model.turns {
            0 => (columns.clone(), rows.clone()),
            1 => (flipped(&rows, frame.height()), columns.clone()),
            2 => (flipped(&columns, frame.width()), flipped(&rows, frame.height())),
            _ => (rows.clone(), flipped(&columns, frame.width())),
        };
        self.bytes.resize(2 * columns.len() * rows.len(), 0);
        let lines = self.bytes.as_chunks_mut::<2>().0.chunks_exact_mut(across.len());
        for (i, line) in lines.enumerate() {
            let row = |y| frame.row(y)[columns.clone()].iter();
            let column =
                |x| frame.inks[rows.start * frame.width() + x..].iter().step_by(frame.width());
            match self.model.turns {
                0 => encode(line.iter_mut(), row(rows.start + i)),
                1 => encode(line.iter_mut().rev(), column(columns.start + i)),
                2 => encode(line.iter_mut().rev(), row(rows.end - 1 - i)),
                _ => encode(line.iter_mut(), column(columns.end - 1 - i)),
            }
        }
        let (left, top) = (self.model.offset.width as usize, self.model.offset.height as usize);
        send(
            wiring,
            &SetColumnAddress::new(word(left + across.start), word(left + across.end - 1)),
        )?;
        send(wiring, &SetPageAddress::new(word(top + down.start), word(top + down.end - 1)))?;
        send(wiring, &WriteMemoryStart)?;
        wiring.write_spi(true, &self.bytes)
    }
}

fn encode<'a>(pixels: impl Iterator<Item = &'a mut [u8; 2]>, inks: impl Iterator<Item = &'a u16>) {
    for (pixel, &ink) in pixels.zip(inks) {
        *pixel = ink.to_be_bytes();
    }
}

fn word(n: usize) -> u16 {
    n.try_into().unwrap_or(u16::MAX)
}

fn send(wiring: &mut dyn Wiring, command: &impl DcsCommand) -> Sent {
    Command::of(command).send(wiring)
}

impl Driver for Lcd {
    fn draw(&mut self, drawing: &Drawing) {
        let can_scroll = self.can_scroll();
        let (frame, ring) = &mut self.wanted;
        let Ok(()) = drawing.draw(frame);
        *ring = Ring::default();
        let Range { start, end } = drawing.scrolled_rows;
        if can_scroll && 0 <= start && start < end {
            ring.rows =
                start.unsigned_abs() as usize..frame.height().min(end.unsigned_abs() as usize);
            ring.start = drawing.scroll.rem_euclid(end - start).unsigned_abs() as usize;
            let width = frame.width();
            frame.inks[ring.rows.start * width..ring.rows.end * width]
                .rotate_right(ring.start * width);
        }
    }

    fn start(
        &mut self,
        wiring: &mut dyn Wiring,
        step: usize,
        _: Light,
    ) -> Result<Option<Duration>, String> {
        match step {
            0 => {
                wiring.set_line(Line::Backlight, false)?;
                send(wiring, &SoftReset)?;
            }
            1 => send(wiring, &ExitSleepMode)?,
            _ => {
                self.memory.clone_from(&self.wanted);
                self.send_settings(wiring)?;
                let (width, height) = (self.memory.0.width(), self.memory.0.height());
                self.paint(wiring, Patch { columns: 0..width, rows: 0..height })?;
                send(wiring, &SetDisplayOn)?;
                wiring.set_line(Line::Backlight, true)?;
                return Ok(None);
            }
        }
        Ok(Some(SETTLING))
    }

    fn show(&mut self, wiring: &mut dyn Wiring, _: Light) -> Sent {
        let patches = patches::between(&self.memory.0, &self.wanted.0);
        let old_ring = std::mem::replace(&mut self.memory.1, self.wanted.1.clone());
        if !patches.is_empty() {
            self.memory.0.inks.copy_from_slice(&self.wanted.0.inks);
        }
        if old_ring != self.memory.1 {
            self.send_ring(wiring, old_ring.rows != self.memory.1.rows)?;
        }
        patches.into_iter().try_for_each(|patch| self.paint(wiring, patch))
    }

    /// The end of sleep comes last, so that a display that had been reset has time to settle.
    fn refresh(&mut self, wiring: &mut dyn Wiring) -> Result<Refreshed, String> {
        self.send_settings(wiring)?;
        let (width, height) = (self.memory.0.width(), self.memory.0.height());
        let rows = height * self.slice / SLICES..height * (self.slice + 1) / SLICES;
        self.slice = (self.slice + 1) % SLICES;
        self.paint(wiring, Patch { columns: 0..width, rows })?;
        send(wiring, &SetDisplayOn)?;
        // The backlight's pin may have been busy until now.
        wiring.set_line(Line::Backlight, true)?;
        send(wiring, &ExitSleepMode)?;
        Ok(Refreshed::Done)
    }

    fn switch_off(&mut self, wiring: &mut dyn Wiring) -> Sent {
        wiring.set_line(Line::Backlight, false)?;
        send(wiring, &SetDisplayOff)
    }
}
