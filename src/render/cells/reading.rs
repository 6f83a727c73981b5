//! A tale and its pages, a row at a time.

use std::ops::Range;
use std::rc::Rc;

use super::row::{centred, length, lines};
use super::{Cells, letters, scenes};
use crate::render::pixels::px;
use crate::view::{
    Beat, Block, Finale, Page, PageKind, Passage, Picture, Position, Ruler, TaleView, Title,
};
use crate::words::Message;

impl Cells {
    fn block_rows(&self, block: &Block, frame: u32) -> Vec<String> {
        let mut card = match block {
            Block::Words(sentence) | Block::Beat(Beat { sentence, .. }) => {
                return lines(&self.words.sentence(sentence), self.columns);
            }
            Block::Scene(scene) => return vec![scenes::row(&scene.picture, frame, self.columns)],
            Block::Title(title) => self.title(title),
            Block::Finale(finale) => self.finale(finale, frame),
        };
        if card.len() + 2 <= self.rows {
            card.insert(0, String::new());
        }
        card.resize(self.rows, String::new());
        card.iter().map(|row| centred(row, self.columns)).collect()
    }

    fn title(&self, title: &Title) -> Vec<String> {
        let mut rows = lines(&self.words.text(&title.name), self.columns);
        let cast: Vec<_> = title.cast.iter().map(|&it| letters::of(it).to_string()).collect();
        rows.push(format!("🌲 {} 🌲", cast.join(" ")));
        rows
    }

    /// The headline is always there, and the rest as far as it fits whole.
    fn finale(&self, finale: &Finale, frame: u32) -> Vec<String> {
        let [mut rows, detail, the_end] =
            [&finale.headline, &finale.detail, &Message::new("the-end")]
                .map(|message| lines(&self.words.text(message), self.columns));
        if rows.len() + detail.len() <= self.rows {
            rows.extend(detail);
        }
        if rows.len() < self.rows {
            rows.splice(0..0, the_end);
        }
        if finale.is_happy {
            rows.push(scenes::row(&Picture::Cheer(finale.figure), frame, self.columns));
        }
        rows
    }

    fn passage_rows(&self, passage: &Passage, frame: u32) -> Vec<String> {
        passage.iter().flat_map(|block| self.block_rows(block, frame)).collect()
    }

    pub(super) fn tale(&self, view: &TaleView) -> Vec<String> {
        let hidden = match view.position {
            Position::Scrolled { hidden, .. } => hidden.unsigned_abs() as usize,
            Position::Page(page) | Position::Caption(page) => page * self.rows,
        };
        let all =
            view.passages.iter().flat_map(|(passage, frame)| self.passage_rows(passage, *frame));
        let mut rows: Vec<_> = all.skip(hidden).take(self.rows).collect();
        if let Some(paused) = view.pause.as_ref().and_then(|pause| pause.hints.up_down.as_ref()) {
            rows.resize(self.rows - 1, String::new());
            rows.push(centred(&format!("({})", self.words.text(paused)), self.columns));
        }
        rows
    }

    pub(super) fn page(
        &self,
        passage: &Passage,
        page: usize,
        frame: u32,
        has_more: bool,
    ) -> Vec<String> {
        let mut rows: Vec<_> =
            self.passage_rows(passage, frame).into_iter().skip(page * self.rows).collect();
        rows.resize(self.rows, String::new());
        let room = self.columns - 1;
        if let Some(last) =
            rows.last_mut().filter(|last| has_more && length(last.trim_end()) <= room)
        {
            *last = format!("{:room$}▼", last.trim_end());
        }
        rows
    }

    /// The number of the block that each row of a passage belongs to.
    fn owners(&self, passage: &Passage) -> Vec<usize> {
        let rows = |(number, block)| vec![number; self.block_rows(block, 0).len()];
        passage.iter().enumerate().flat_map(rows).collect()
    }
}

/// A step is a row.
impl Ruler for Cells {
    fn has_pixels(&self) -> bool {
        false
    }

    fn window(&self) -> i32 {
        px(self.rows)
    }

    fn line(&self) -> i32 {
        1
    }

    fn length(&self, passage: &Rc<Passage>) -> i32 {
        px(self.owners(passage).len().max(1))
    }

    fn cue(&self, passage: &Rc<Passage>) -> Option<i32> {
        let is_acted = |&block: &usize| passage[block].frames() > 0;
        self.owners(passage).iter().rposition(is_acted).map(|row| px(row + 1))
    }

    fn spans(&self, passage: &Rc<Passage>) -> Vec<Range<i32>> {
        let owners = self.owners(passage);
        let top = |block: usize| px(owners.partition_point(|&owner| owner < block));
        (0..passage.len()).map(|block| top(block)..top(block + 1)).collect()
    }

    fn pages(&self, passage: &Rc<Passage>, _: PageKind) -> Vec<Page> {
        let page = |owners: &[usize]| Page {
            filled: px(owners.len()),
            is_acted: owners.iter().any(|&block| passage[block].frames() > 0),
            blocks: (owners[0], owners[owners.len() - 1]),
        };
        self.owners(passage).chunks(self.rows).map(page).collect()
    }
}
