//! A view as rows of characters, for a display of 16 by 2 or 20 by 4.

mod game;
mod letters;
mod reading;
mod row;
mod scenes;
mod screens;

use std::rc::Rc;

use embedded_graphics::prelude::Size;
pub use letters::{MOST_DEFINED, dots, is_built_in};

use super::labels::Labels;
use super::{Drawing, Render};
use crate::view::View;
use crate::words::Words;

pub struct Cells {
    columns: usize,
    rows: usize,
    words: Rc<Words>,
    labels: Labels,
}

impl Cells {
    pub fn new(size: Size, words: Rc<Words>) -> Self {
        Self {
            columns: size.width as usize,
            rows: size.height as usize,
            words,
            labels: Labels::default(),
        }
    }

    /// What the view needs, which may be more than there is room for.
    fn lay_out(&self, view: &View) -> Vec<String> {
        match view {
            View::Menu { title, list, .. } => self.menu(title, list),
            View::Door(view) => self.door(view),
            View::Cards(view) => self.menu(&view.heading, &view.list),
            View::Game(view) => self.game(view),
            View::Dials(view) => self.dials(&view.in_sight()),
            View::Tale(view) => self.tale(view),
            View::Page { passage, page, frame, number, count, .. } => {
                self.page(passage, *page, *frame, number + 1 < *count)
            }
            View::Question { text, detail, hints } => self.question(text, detail.as_ref(), hints),
            View::Progress { title, label, done, total, .. } => {
                self.progress(title, label, *done, *total)
            }
            View::Chart { bars, .. } => self.chart(bars),
            View::Diagram(diagram) => self.diagram(diagram),
            View::Night => vec![row::centred("z z z", self.columns)],
            View::SelfTest(buttons) => self.self_test(*buttons),
        }
    }
}

impl Render for Cells {
    fn compose(&self, view: &View) -> Drawing {
        let (columns, mut rows) = (self.columns, self.lay_out(view));
        let is_cut_off = rows.len() > self.rows || rows.iter().any(|it| row::length(it) > columns);
        rows.resize(self.rows, String::new());
        let rows: Vec<_> = rows.iter().map(|row| format!("{row:columns$.columns$}")).collect();
        Drawing { text: letters::within_reach(&rows), is_cut_off, ..Drawing::default() }
    }
}
