//! The renderer for one display of pixels and one language.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use embedded_graphics::prelude::Size;

use super::canvas::Canvas;
use super::column::{Column, LINE_GAP};
use super::drawing::Drawing;
use super::font::Font;
use super::labels::Labels;
use super::pixels::px;
use super::surface::{Medium, Surface};
use super::views::{cards, chart, diagram, dials, door, lists, notices, reading, self_test};
use super::{Render, book, game};
use crate::view::{Page, PageKind, Passage, Ruler, View};
use crate::words::Words;

/// More passages than this are never in sight at once.
const KEPT_COLUMNS: usize = 8;

/// A passage, the size of its page, and its layout there.
type LaidOut = (Rc<Passage>, Size, Rc<Column>);

pub struct Renderer {
    surface: Surface,
    /// The room for a tale's text, in the layout's pixels.
    size: Size,
    words: Rc<Words>,
    labels: Labels,
    /// The passages that were laid out last, since each stays in sight for hundreds of frames.
    columns: RefCell<VecDeque<LaidOut>>,
}

impl Renderer {
    pub fn new(surface: Surface, words: Rc<Words>) -> Self {
        let (width, mut height) = surface.room();
        if surface.medium == Medium::Colour {
            height = px(book::page_rows(surface).len());
        }
        let size = Size::new(width.unsigned_abs(), height.unsigned_abs());
        Self { surface, size, words, labels: Labels::default(), columns: RefCell::default() }
    }

    fn monochrome(&self, canvas: &mut Canvas<'_>, view: &View) {
        match view {
            View::Menu { title, list, poster, hints } => {
                lists::menu(canvas, title, list, poster, hints);
            }
            View::Door(view) => door::draw(canvas, view),
            View::Cards(view) => cards::draw(canvas, view),
            View::Game(view) => game::draw(canvas, view),
            View::Dials(view) => dials::draw(canvas, &view.in_sight()),
            View::Tale(view) => {
                reading::tale(canvas, view, |passage| self.column(passage, self.size));
            }
            View::Page { passage, page, frame, number, count, hints } => {
                let column = self.column(passage, reading::page_size(canvas));
                reading::page(canvas, &column, *page, *frame);
                reading::page_hints(canvas, *number, *count, hints);
            }
            View::Question { text, detail, hints } => {
                notices::question(canvas, text, detail.as_ref(), hints);
            }
            View::Progress { title, label, done, total, hints } => {
                notices::progress(canvas, title, label, (*done, *total), hints);
            }
            View::Chart { title, bars, hints } => chart::draw(canvas, title, bars, hints),
            View::Diagram(view) => diagram::draw(canvas, view),
            View::Night => notices::night(canvas),
            View::SelfTest(buttons) => self_test::draw(canvas, *buttons),
        }
    }

    fn canvas(&self) -> Canvas<'_> {
        Canvas::new(self.surface, &self.words, &self.labels)
    }

    fn column(&self, passage: &Rc<Passage>, page: Size) -> Rc<Column> {
        let mut columns = self.columns.borrow_mut();
        for (known, size, column) in columns.iter() {
            if *size == page && known == passage {
                return Rc::clone(column);
            }
        }
        let column = Rc::new(Column::new(passage, &self.words, self.surface, page));
        columns.truncate(KEPT_COLUMNS - 1);
        columns.push_front((Rc::clone(passage), page, Rc::clone(&column)));
        column
    }
}

impl Render for Renderer {
    fn compose(&self, view: &View) -> Drawing {
        let mut canvas = self.canvas();
        if canvas.is_colour() {
            book::draw(&mut canvas, view, |passage| self.column(passage, self.size));
        } else {
            self.monochrome(&mut canvas, view);
        }
        canvas.finish()
    }
}

/// A step is one of the display's own rows.
impl Ruler for Renderer {
    fn has_pixels(&self) -> bool {
        true
    }

    fn has_a_stage(&self) -> bool {
        self.surface.medium == Medium::Colour
    }

    fn window(&self) -> i32 {
        px(self.size.height) * self.surface.scale()
    }

    fn line(&self) -> i32 {
        (Font::Body.height() + LINE_GAP) * self.surface.scale()
    }

    fn length(&self, passage: &Rc<Passage>) -> i32 {
        self.column(passage, self.size).height * self.surface.scale()
    }

    fn cue(&self, passage: &Rc<Passage>) -> Option<i32> {
        let cue = self.column(passage, self.size).cue(px(self.size.height));
        cue.map(|row| row * self.surface.scale())
    }

    fn spans(&self, passage: &Rc<Passage>) -> Vec<Range<i32>> {
        let scale = self.surface.scale();
        self.column(passage, self.size).spans().map(|it| it.start * scale..it.end * scale).collect()
    }

    fn pages(&self, passage: &Rc<Passage>, kind: PageKind) -> Vec<Page> {
        let size = match kind {
            PageKind::WithHints if self.surface.medium != Medium::Colour => {
                reading::page_size(&self.canvas())
            }
            _ => self.size,
        };
        let column = self.column(passage, size);
        let pages = if kind == PageKind::Caption {
            column.captions()
        } else {
            column.pages(px(size.height))
        };
        let pages = pages.into_iter().map(|page| column.describe(page));
        pages.map(|page| Page { filled: page.filled * self.surface.scale(), ..page }).collect()
    }
}
