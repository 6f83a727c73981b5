//! One passage, broken into lines and pictures and given its place down the page.

use std::ops::Range;

use embedded_graphics::prelude::Size;

use super::canvas::{At, Canvas};
use super::font::{Font, LETTER_GAP};
use super::wrap::wrap;
use super::{card, pictures, px};
use crate::vocabulary::{Block, Passage};
use crate::words::Words;

const MARGIN: i32 = 2;
pub const LINE_GAP: i32 = 1;
const BLOCK_GAP: i32 = 4;
const PASSAGE_GAP: i32 = 9;

struct Row {
    y: i32,
    height: i32,
    content: Content,
}

enum Content {
    Line(String),
    /// Any block but words.
    Block(Block),
}

pub struct Column {
    rows: Vec<Row>,
    width: i32,
    /// With the gap that follows it.
    pub height: i32,
}

impl Column {
    /// `page` is the room that a card fills.
    pub fn new(passage: &Passage, words: &Words, page: Size) -> Self {
        let mut column = Self { rows: Vec::new(), width: px(page.width), height: 0 };
        for block in passage {
            match block {
                Block::Words(message) => {
                    let room = column.width - 2 * MARGIN + LETTER_GAP;
                    let advance = |letter| Font::Body.glyph(letter).width + LETTER_GAP;
                    for line in wrap(&words.sentence(message), room, advance) {
                        column.push(Font::Body.height(), Content::Line(line));
                    }
                }
                Block::Scene(scene) => {
                    column.push(pictures::height(&scene.picture), Content::Block(block.clone()));
                }
                Block::Title(_) | Block::Finale(_) => {
                    column.push(px(page.height), Content::Block(block.clone()));
                }
            }
            column.height += BLOCK_GAP - LINE_GAP;
        }
        column.height += PASSAGE_GAP - BLOCK_GAP;
        column
    }

    fn push(&mut self, height: i32, content: Content) {
        self.rows.push(Row { y: self.height, height, content });
        self.height += height + LINE_GAP;
    }

    /// The rows of each page. There are as few pages as can be, and then they are as even as can
    /// be, so that no line is left by itself.
    pub fn pages(&self, page_height: i32) -> Vec<Range<usize>> {
        let fewest = self.filled_to(page_height);
        let mut evener = (1..page_height).map(|height| self.filled_to(height));
        evener.find(|pages| pages.len() == fewest.len()).unwrap_or(fewest)
    }

    fn filled_to(&self, height: i32) -> Vec<Range<usize>> {
        let mut pages: Vec<Range<usize>> = Vec::new();
        for (i, row) in self.rows.iter().enumerate() {
            match pages.last_mut() {
                Some(page) if row.y + row.height - self.rows[page.start].y <= height => {
                    page.end += 1;
                }
                _ => pages.push(i..i + 1),
            }
        }
        pages
    }

    /// How many rows of pixels have something to read.
    pub fn filled(&self, page: Range<usize>) -> i32 {
        self.rows[page].iter().map(|row| row.height + LINE_GAP).sum()
    }

    /// Draws it all, with its top at row `top`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, top: i32) {
        self.draw_rows(canvas, &self.rows, top);
    }

    /// Draws one page, in the middle of its room.
    pub fn draw_page(&self, canvas: &mut Canvas<'_>, page: usize, page_height: i32) {
        let rows =
            self.pages(page_height).get(page).map_or(&[][..], |page| &self.rows[page.clone()]);
        if let (Some(first), Some(last)) = (rows.first(), rows.last()) {
            let used = last.y + last.height - first.y;
            self.draw_rows(canvas, rows, (page_height - used) / 2 - first.y);
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas<'_>, rows: &[Row], top: i32) {
        for row in rows {
            let y = top + row.y;
            match &row.content {
                _ if !canvas.shows(y, row.height) => {}
                Content::Line(line) => canvas.text(Font::Body, line, At::Centre(self.width / 2), y),
                Content::Block(Block::Scene(scene)) => pictures::draw(canvas, scene, y),
                Content::Block(Block::Title(title)) => card::title(canvas, title, y),
                Content::Block(Block::Finale(finale)) => card::finale(canvas, finale, y),
                Content::Block(Block::Words(_)) => {}
            }
        }
    }
}
