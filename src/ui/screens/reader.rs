//! A place in a tale. Only the passages in sight are ever made, so a frame costs the same anywhere.

use crate::display::oled::Height;
use crate::tale::Tale;
use crate::ui::draw::{Canvas, Hints, Layout, WIDTH};

pub struct Reader {
    tale: Tale,
    panel: Height,
    paging: bool,
    passage: usize,
    /// The rows of that passage that are above the panel.
    offset: i32,
    scroll: u8,
}

impl Reader {
    pub fn new(tale: Tale, panel: Height, paging: bool) -> Self {
        Self { tale, panel, paging, passage: 0, offset: 0, scroll: 0 }
    }

    fn layout(&self, passage: usize) -> Layout {
        let layout = Layout::flowing(self.tale.passage(passage), self.panel, WIDTH);
        if self.paging { layout.paged(self.panel as i32) } else { layout }
    }

    /// Moves down the tale, or up it, and stops at its ends.
    pub fn move_by(&mut self, rows: i32) {
        self.offset += rows;
        while self.offset < 0 && self.passage > 0 {
            self.passage -= 1;
            self.offset += self.layout(self.passage).height;
        }
        while !self.is_at_end() {
            let height = self.layout(self.passage).height;
            if self.offset < height {
                break;
            }
            self.offset -= height;
            self.passage += 1;
        }
        let overshoot = if self.is_at_end() { self.offset } else { self.offset.min(0) };
        self.offset -= overshoot;
        self.scroll = self.scroll.wrapping_add((rows - overshoot).to_le_bytes()[0]);
    }

    pub fn jump_to_end(&mut self) {
        (self.passage, self.offset) = (self.tale.last(), 0);
    }

    /// The finale fills the panel, so the tale ends as soon as that reaches the top.
    pub fn is_at_end(&self) -> bool {
        self.passage == self.tale.last()
    }

    pub fn percent(&self) -> usize {
        let within = 100 * self.offset / self.layout(self.passage).height.max(1);
        (100 * self.passage + within.unsigned_abs() as usize) / self.tale.last()
    }

    /// How many rows of this page have something to read.
    pub fn rows_to_read(&self) -> i32 {
        self.layout(self.passage).filled(self.offset, self.panel as i32)
    }

    /// The title and the finale each carry their own hints.
    pub fn draw(&self, canvas: &mut Canvas, title: Hints<'_>, finale: Hints<'_>) {
        canvas.frame.scroll = if self.paging { 0 } else { self.scroll };
        canvas.is_scrolling = !self.paging || canvas.floor() < canvas.height();
        let mut y = -self.offset;
        for passage in self.passage..=self.tale.last() {
            if y >= canvas.height() {
                break;
            }
            let layout = self.layout(passage);
            layout.draw(canvas, y);
            let hints = [(0, title), (self.tale.last(), finale)]
                .into_iter()
                .find(|&(card, _)| card == passage);
            if let Some((_, hints)) = hints {
                hints.draw_at(canvas, y + canvas.height() - Hints::HEIGHT);
            }
            y += layout.height;
        }
        canvas.is_scrolling = false;
    }
}
