//! One passage, broken into lines and pictures and given its place down the page.

use super::canvas::{At, Canvas};
use super::font::Font;
use super::{card, scene};
use crate::display::oled::Height;
use crate::tale::{Block, Passage};

const MARGIN: i32 = 2;
const LINE_GAP: i32 = 1;
const BLOCK_GAP: i32 = 4;
const PASSAGE_GAP: i32 = 9;

/// One line or one picture.
struct Row {
    y: i32,
    height: i32,
    block: Block,
}

pub struct Layout {
    rows: Vec<Row>,
    pub height: i32,
    width: i32,
}

impl Layout {
    /// As one strip, to be scrolled.
    pub fn flowing(passage: Passage, panel: Height, width: i32) -> Self {
        let mut rows = Vec::new();
        let mut y = 0;
        for block in passage {
            let (height, parts) = match &block {
                Block::Words(text) => (
                    Font::Body.height(),
                    Font::Body
                        .wrap(text, width - 2 * MARGIN)
                        .into_iter()
                        .map(Block::Words)
                        .collect(),
                ),
                Block::Meal(_) => (scene::FIGURE, vec![block]),
                Block::Scene(shown) => (scene::scene_height(shown), vec![block]),
                Block::Title(..) | Block::Finale(_) => (panel as i32, vec![block]),
            };
            for block in parts {
                rows.push(Row { y, height, block });
                y += height + LINE_GAP;
            }
            y += BLOCK_GAP - LINE_GAP;
        }
        Self { rows, height: y - BLOCK_GAP + PASSAGE_GAP, width }
    }

    /// Cut into pages of this height, with no row split and each page's rows in its middle.
    pub fn paged(mut self, page: i32) -> Self {
        // As few pages as can be, and then as even as can be, so that no line is left by itself.
        let fewest = self.cuts(page);
        let even = (1..page).map(|fill| self.cuts(fill)).find(|cuts| cuts.len() == fewest.len());
        let mut rest = &mut self.rows[..];
        self.height = 0;
        for count in even.unwrap_or(fewest) {
            let top = rest[0].y;
            let (rows, later) = rest.split_at_mut(count);
            let used = rows.last().map_or(0, |row| row.y + row.height - top);
            for row in rows {
                row.y += self.height + (page - used) / 2 - top;
            }
            self.height += page;
            rest = later;
        }
        self
    }

    /// How many rows go on each page, if each is filled to this height.
    fn cuts(&self, fill: i32) -> Vec<usize> {
        let mut rest = &self.rows[..];
        let page = || {
            let top = rest.first()?.y;
            let count =
                rest.iter().take_while(|row| row.y + row.height - top <= fill).count().max(1);
            rest = &rest[count..];
            Some(count)
        };
        std::iter::from_fn(page).collect()
    }

    /// How many rows of pixels between `top` and `top + page` have something to read.
    pub fn filled(&self, top: i32, page: i32) -> i32 {
        self.rows
            .iter()
            .filter(|row| (top..top + page).contains(&row.y))
            .map(|row| row.height + LINE_GAP)
            .sum()
    }

    pub fn draw(&self, canvas: &mut Canvas, top: i32) {
        for row in &self.rows {
            let y = top + row.y;
            match &row.block {
                _ if y + row.height <= 0 || y >= canvas.floor() => {}
                Block::Words(line) => canvas.text(Font::Body, line, At::Centre(self.width / 2), y),
                Block::Meal(meal) => scene::meal(canvas, *meal, y),
                Block::Scene(shown) => scene::scene(canvas, shown, y),
                Block::Title(name, cast) => card::title(canvas, name, cast, y),
                Block::Finale(finale) => card::finale(canvas, finale, y),
            }
        }
    }
}
