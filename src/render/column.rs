//! One passage, broken into lines and pictures and given its place down the page.

use std::ops::Range;

use embedded_graphics::prelude::Size;

use super::canvas::{At, Canvas, TALL};
use super::font::Font;
use super::pixels::px;
use super::surface::{Medium, Surface};
use super::wrap::wrap_evenly;
use super::{card, stage};
use crate::view::{AFTERWARDS, Beat, Block, Clock, Page, Passage, Picture, Shot};
use crate::words::{Message, Words};

const MARGIN: i32 = 2;
pub const LINE_GAP: i32 = 1;
const BLOCK_GAP: i32 = 4;
const PASSAGE_GAP: i32 = 9;

struct Row {
    y: i32,
    height: i32,
    content: Content,
}

impl Row {
    fn is_acted(&self) -> bool {
        match &self.content {
            Content::Line(_) => false,
            Content::Block(block) => block.frames() > 0,
            Content::Shot(shot, _) => shot.is_acted && shot.picture.frames() > 0,
        }
    }
}

enum Content {
    Line(String),
    /// Any block but words.
    Block(Block),
    /// The picture of a beat, or of the scene that follows it, with that scene's caption.
    Shot(Shot, Option<Message>),
}

pub struct Column {
    rows: Vec<Row>,
    /// The first row of each block.
    block_starts: Vec<usize>,
    width: i32,
    /// With the gap that follows it.
    pub height: i32,
}

impl Column {
    /// `page` is the room that a card fills. A colour display has its scenes on a stage above the
    /// text, so there they take no room.
    pub fn new(passage: &Passage, words: &Words, surface: Surface, page: Size) -> Self {
        let mut column =
            Self { rows: Vec::new(), block_starts: Vec::new(), width: px(page.width), height: 0 };
        let (is_tall, mut shot) = (surface.room().1 >= TALL, None);
        for block in passage {
            column.block_starts.push(column.rows.len());
            match block {
                Block::Words(message) | Block::Beat(Beat { sentence: message, .. }) => {
                    let font = Font::Body.at_scale(surface.scale());
                    let room = (column.width - 2 * MARGIN) * surface.scale() + font.gap();
                    let advance = |letter| font.advance(letter);
                    for line in wrap_evenly(&words.sentence(message), room, advance) {
                        column.push(Font::Body.height(), Content::Line(line));
                    }
                    shot = if let Block::Beat(beat) = block { Some(&beat.shot) } else { None };
                    let illustrated = shot.filter(|_| surface.medium != Medium::Colour);
                    if let Some((shot, height)) = illustrated
                        .and_then(|it| Some((it, stage::illustration_height(it, is_tall)?)))
                    {
                        column.height += BLOCK_GAP - LINE_GAP;
                        column.push(height, Content::Shot(shot.clone(), None));
                    }
                }
                Block::Scene(_) if surface.medium == Medium::Colour => {
                    let content = Content::Block(block.clone());
                    let y = (column.height - BLOCK_GAP).max(0);
                    column.rows.push(Row { y, height: 0, content });
                    continue;
                }
                Block::Scene(scene) => {
                    // An idea's scene shows whom its beat is about.
                    let idea = shot.filter(|_| matches!(scene.picture, Picture::Idea(_)));
                    let content = idea.map_or_else(
                        || Content::Block(block.clone()),
                        |shot| Content::Shot(shot.clone(), scene.caption.clone()),
                    );
                    column.push(stage::height(&scene.picture, is_tall), content);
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

    /// The rows of each page. There are as few pages as can be. They break between blocks if that
    /// takes no more, and otherwise are as even as can be, so that no line is left by itself.
    pub fn pages(&self, page_height: i32) -> Vec<Range<usize>> {
        let fewest = self.filled_to(page_height);
        let as_few = |pages: &Vec<Range<usize>>| pages.len() == fewest.len();
        let by_blocks = (0..self.block_starts.len()).map(|block| self.block(block));
        let mut evener = (1..page_height).map(|height| self.filled_to(height));
        let whole = Some(self.join(by_blocks, page_height)).filter(|pages| {
            as_few(pages) && pages.iter().all(|page| self.height_of(page) <= page_height)
        });
        whole.or_else(|| evener.find(as_few)).unwrap_or(fewest)
    }

    fn block(&self, block: usize) -> Range<usize> {
        self.block_starts[block]..*self.block_starts.get(block + 1).unwrap_or(&self.rows.len())
    }

    fn height_of(&self, rows: &Range<usize>) -> i32 {
        match &self.rows[rows.clone()] {
            [first, .., last] => last.y + last.height - first.y,
            [only] => only.height,
            [] => 0,
        }
    }

    fn filled_to(&self, height: i32) -> Vec<Range<usize>> {
        self.join((0..self.rows.len()).map(|row| row..row + 1), height)
    }

    /// Puts as many parts on each page as its height allows.
    fn join(&self, parts: impl Iterator<Item = Range<usize>>, height: i32) -> Vec<Range<usize>> {
        let mut pages: Vec<Range<usize>> = Vec::new();
        for part in parts {
            match pages.last_mut() {
                Some(page) if self.height_of(&(page.start..part.end)) <= height => {
                    page.end = part.end;
                }
                _ => pages.push(part),
            }
        }
        pages
    }

    pub fn describe(&self, page: Range<usize>) -> Page {
        let owner = |row: usize| self.block_starts.partition_point(|&start| start <= row) - 1;
        let blocks = (owner(page.start), owner(page.end.saturating_sub(1)));
        let rows = &self.rows[page];
        Page {
            blocks,
            filled: rows.iter().map(|row| row.height + LINE_GAP).sum(),
            is_acted: rows.iter().any(Row::is_acted),
        }
    }

    /// The rows of pixels that each block covers.
    pub fn spans(&self) -> impl Iterator<Item = Range<i32>> {
        (0..self.block_starts.len()).map(|block| {
            let rows = self.block(block);
            let top = self.rows.get(rows.start).map_or(self.height, |row| row.y);
            top..top + self.height_of(&rows)
        })
    }

    /// The row under its action, with a margin if a window of this height has room for one.
    pub fn cue(&self, window: i32) -> Option<i32> {
        let row = self.rows.iter().find(|row| row.is_acted())?;
        Some(row.y + row.height + ((window - row.height) / 2).clamp(0, MARGIN))
    }

    /// Its scene or its card.
    pub fn picture(&self) -> Option<&Block> {
        self.rows.iter().find_map(|row| match &row.content {
            Content::Block(block) => Some(block),
            Content::Line(_) | Content::Shot(..) => None,
        })
    }

    /// Its title or its finale.
    pub fn card(&self) -> Option<&Block> {
        self.picture().filter(|block| !matches!(block, Block::Scene(_)))
    }

    /// Draws it all, with its top at row `top`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, frame: u32, top: i32) {
        self.draw_rows(canvas, &self.rows, frame, top);
    }

    /// Draws one page, in the middle of its room.
    pub fn draw_page(&self, canvas: &mut Canvas<'_>, page: usize, frame: u32, page_height: i32) {
        let rows =
            self.pages(page_height).get(page).map_or(&[][..], |page| &self.rows[page.clone()]);
        if let (Some(first), Some(last)) = (rows.first(), rows.last()) {
            let used = last.y + last.height - first.y;
            self.draw_rows(canvas, rows, frame, (page_height - used) / 2 - first.y);
        }
    }

    fn strip(
        &self,
        canvas: &mut Canvas<'_>,
        y: i32,
        height: i32,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) {
        canvas.within(y..y + height, |canvas| {
            let whole = std::mem::replace(&mut canvas.width, self.width);
            draw(canvas);
            canvas.width = whole;
        });
    }

    /// Each sentence in parts of two lines, and each card by itself.
    pub fn captions(&self) -> Vec<Range<usize>> {
        let blocks = (0..self.block_starts.len()).map(|block| self.block(block));
        let shown = blocks.filter(|rows| self.height_of(rows) > 0);
        shown
            .flat_map(|rows| rows.clone().step_by(2).map(move |row| row..rows.end.min(row + 2)))
            .collect()
    }

    /// In the middle of the canvas.
    pub fn draw_caption(&self, canvas: &mut Canvas<'_>, caption: usize) {
        if let Some(rows) = self.captions().get(caption) {
            let top = (canvas.height - self.height_of(rows)) / 2 - self.rows[rows.start].y;
            self.draw_rows(canvas, &self.rows[rows.clone()], 0, top);
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas<'_>, rows: &[Row], frame: u32, top: i32) {
        for row in rows {
            let y = top + row.y;
            match &row.content {
                _ if !canvas.shows(y, row.height) => {}
                Content::Line(line) => canvas.text(Font::Body, line, At::Centre(self.width / 2), y),
                Content::Block(Block::Scene(_)) if row.height == 0 => {}
                Content::Block(Block::Scene(scene)) => {
                    self.strip(canvas, y, row.height, |canvas| stage::scene(canvas, scene, frame));
                }
                Content::Shot(shot, caption) => {
                    if let Some(caption) = caption {
                        canvas.caption(canvas.say(caption), y + row.height / 2);
                    }
                    let clock = Clock::at(if shot.is_acted { frame } else { AFTERWARDS });
                    self.strip(canvas, y, row.height, |canvas| stage::shot(canvas, shot, clock));
                }
                Content::Block(Block::Title(title)) => card::title(canvas, title, y),
                Content::Block(Block::Finale(finale)) => card::finale(canvas, finale, frame, y),
                Content::Block(Block::Words(_) | Block::Beat(_)) => {}
            }
        }
    }
}
