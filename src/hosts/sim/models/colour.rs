//! An ST7789 or ST7735S, with the glass that the config describes.

use super::Controller;
use crate::display::{Chip, Model};
use crate::hosts::sim::image::{BLACK, Image, Rgb};

/// The bits of MADCTL: mirror the rows, mirror the columns, exchange them, and swap red and blue.
const MY: u8 = 0x80;
const MX: u8 = 0x40;
const MV: u8 = 0x20;
const BGR: u8 = 0x08;

const RAMWR: u8 = 0x2C;

pub struct Lcd {
    model: Model,
    /// The columns and rows of the memory.
    width: usize,
    height: usize,
    /// Six bits of each colour, at the top of a byte.
    ram: Vec<Rgb>,
    command: u8,
    parameters: Vec<u8>,
    is_awake: bool,
    is_on: bool,
    is_inverted: bool,
    madctl: u8,
    bytes_a_pixel: usize,
    /// The first and the last of each, and the place of the next pixel.
    columns: [usize; 2],
    rows: [usize; 2],
    cursor: [usize; 2],
    /// The fixed rows above the scrolling ones, how many those are, and which is shown first.
    scroll_area: [usize; 2],
    scroll_start: usize,
}

impl Lcd {
    pub fn new(model: Model) -> Self {
        let (width, height) = match (model.chip, model.glass.height) {
            // The chip is strapped for the square glass, which leaves it fewer rows.
            (Chip::St7735s, 128) => (132, 132),
            (Chip::St7735s, _) if model.offset == [0, 0].into() => (128, 160),
            (Chip::St7735s, _) => (132, 162),
            _ => (240, 320),
        };
        let noise = |i: usize| [0xFC, 0x40, 0x80].map(|level| if i % 7 < 3 { level } else { 0x10 });
        Self {
            model,
            width,
            height,
            ram: (0..width * height).map(noise).collect(),
            command: 0,
            parameters: Vec::new(),
            is_awake: false,
            is_on: false,
            is_inverted: false,
            madctl: 0,
            bytes_a_pixel: 3,
            columns: [0, width - 1],
            rows: [0, height - 1],
            cursor: [0, 0],
            scroll_area: [0, height],
            scroll_start: 0,
        }
    }

    fn command(&mut self, command: u8) {
        self.command = command;
        self.parameters.clear();
        match command {
            0x01 => *self = Self { ram: std::mem::take(&mut self.ram), ..Self::new(self.model) },
            0x10 | 0x11 => self.is_awake = command == 0x11,
            // Normal mode ends the scrolling.
            0x13 => self.scroll_start = self.scroll_area[0],
            0x20 | 0x21 => self.is_inverted = command == 0x21,
            0x28 | 0x29 => self.is_on = command == 0x29,
            RAMWR => self.cursor = [self.columns[0], self.rows[0]],
            _ => {}
        }
    }

    fn parameter(&mut self, byte: u8) {
        self.parameters.push(byte);
        let word = |high, low| usize::from(u16::from_be_bytes([high, low]));
        match (self.command, &self.parameters[..]) {
            (0x2A, &[a, b, c, d]) => self.columns = [word(a, b), word(c, d)],
            (0x2B, &[a, b, c, d]) => self.rows = [word(a, b), word(c, d)],
            (0x33, &[a, b, c, d, high, low])
                if word(a, b) + word(c, d) + word(high, low) == self.height =>
            {
                self.scroll_area = [word(a, b), word(c, d)];
            }
            (0x36, &[madctl]) => self.madctl = madctl,
            (0x37, &[a, b]) => self.scroll_start = word(a, b),
            (0x3A, &[format]) => self.bytes_a_pixel = if format & 7 == 5 { 2 } else { 3 },
            _ => {}
        }
    }

    /// A pixel may be split between two writes.
    fn pixels(&mut self, bytes: &[u8]) {
        let mut pending = std::mem::take(&mut self.parameters);
        pending.extend_from_slice(bytes);
        let pixels = pending.chunks_exact(self.bytes_a_pixel);
        self.parameters = pixels.remainder().into();
        for pixel in pixels {
            self.store(match *pixel {
                // The chip widens five bits to six by repeating the top one.
                [high, low] => {
                    let widened = |five: u8| five | five >> 5 & 4;
                    [widened(high & 0xF8), high << 5 | low >> 3 & 0x1C, widened(low << 3)]
                }
                _ => [0, 1, 2].map(|i| pixel[i] & 0xFC),
            });
        }
    }

    fn store(&mut self, colour: Rgb) {
        let [column, row] = self.cursor;
        let (x, y) = if self.madctl & MV == 0 { (column, row) } else { (row, column) };
        if x < self.width && y < self.height {
            let x = if self.madctl & MX == 0 { x } else { self.width - 1 - x };
            let y = if self.madctl & MY == 0 { y } else { self.height - 1 - y };
            self.ram[y * self.width + x] = colour;
        }
        self.cursor = match (column < self.columns[1], row < self.rows[1]) {
            (true, _) => [column + 1, row],
            (false, true) => [self.columns[0], row + 1],
            (false, false) => [self.columns[0], self.rows[0]],
        };
    }

    /// The row of memory that a line of the controller shows.
    fn row_at(&self, line: usize) -> usize {
        let [top, length] = self.scroll_area;
        if (top..top + length).contains(&line) {
            top + (line - top + self.scroll_start.saturating_sub(top)) % length
        } else {
            line
        }
    }
}

impl Controller for Lcd {
    fn write_spi(&mut self, is_data: bool, bytes: &[u8]) {
        if is_data && self.command == RAMWR {
            return self.pixels(bytes);
        }
        for &byte in bytes {
            if is_data { self.parameter(byte) } else { self.command(byte) }
        }
    }

    fn is_lit(&self) -> bool {
        self.is_awake && self.is_on
    }

    fn glass(&self) -> Image {
        let (left, top) = (self.model.offset.width as usize, self.model.offset.height as usize);
        let negative = if self.is_inverted == self.model.is_inverted { 0 } else { 0xFC };
        let is_swapped = (self.madctl & BGR != 0) != self.model.is_bgr;
        let rows: Vec<_> = (top..self.height).map(|line| self.row_at(line)).collect();
        Image::new(self.model.glass, |x, y| {
            let stored = rows.get(y).and_then(|row| self.ram.get(row * self.width + left + x));
            let Some(stored) = stored.filter(|_| self.is_lit()) else { return BLACK };
            let [red, green, blue] = stored.map(|level| level ^ negative).map(|it| it | it >> 6);
            if is_swapped { [blue, green, red] } else { [red, green, blue] }
        })
    }
}
