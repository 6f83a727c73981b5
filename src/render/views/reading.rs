//! A tale, and pages that are turned by hand.

use std::rc::Rc;

use embedded_graphics::prelude::Size;

use crate::render::canvas::{At, Canvas};
use crate::render::column::Column;
use crate::render::pixels::px;
use crate::render::{art, hints};
use crate::view::{Block, Hints, Passage, Position, TaleView};

/// The rows between the text and the hints, where a paused tale has its progress bar.
const BAR_HEIGHT: i32 = 2;

pub fn tale(canvas: &mut Canvas<'_>, view: &TaleView, column: impl Fn(&Rc<Passage>) -> Rc<Column>) {
    let bar = hints::top(canvas) - BAR_HEIGHT;
    let floor = if view.pause.is_some() { bar - 1 } else { canvas.height };
    let is_scrolling = view.pause.is_some() || !matches!(view.position, Position::Page(_));
    canvas.above(floor, is_scrolling, |canvas| {
        let (hidden, travelled) = match view.position {
            Position::Scrolled { hidden, travelled } => (hidden, travelled),
            Position::Page(_) | Position::Caption(_) => (0, 0),
        };
        canvas.scrolled(hidden, travelled, |canvas| {
            let mut y = 0;
            for (passage, frame) in &view.passages {
                let column = column(passage);
                match view.position {
                    Position::Scrolled { .. } => column.draw(canvas, *frame, y),
                    Position::Page(page) | Position::Caption(page) => {
                        column.draw_page(canvas, page, *frame, canvas.height);
                    }
                }
                let hints_top = y + hints::top(canvas);
                match passage.first() {
                    Some(Block::Title(_)) => hints::draw_at(canvas, &view.title_hints, hints_top),
                    Some(Block::Finale(_)) => hints::draw_at(canvas, &view.finale_hints, hints_top),
                    _ => {}
                }
                y += column.height;
            }
        });
    });
    if let Some(pause) = &view.pause {
        canvas.rule(bar);
        canvas.fill((0, bar), ((canvas.width - 1) * px(pause.percent) / 100, bar + BAR_HEIGHT - 1));
        hints::draw(canvas, &pause.hints);
    }
}

/// The room for a page. A low display has its hints in a gutter, which gains it a third line.
pub fn page_size(canvas: &Canvas<'_>) -> Size {
    let (width, height) = if canvas.is_tall() {
        (canvas.width, hints::top(canvas))
    } else {
        (canvas.width - hints::GUTTER, canvas.height)
    };
    Size::new(width.unsigned_abs(), height.unsigned_abs())
}

pub fn page(canvas: &mut Canvas<'_>, column: &Column, page: usize, frame: u32) {
    let height = px(page_size(canvas).height);
    canvas.above(height, false, |canvas| column.draw_page(canvas, page, frame, height));
}

pub fn page_hints(canvas: &mut Canvas<'_>, number: usize, count: usize, hints: &Hints) {
    if canvas.is_tall() {
        return hints::draw(canvas, hints);
    }
    let gutter = At::Right(canvas.width);
    if number > 0 {
        canvas.sprite(art::sprite("up"), gutter, 1);
    }
    let select = art::sprite("select");
    let onward = if number + 1 < count { art::sprite("down") } else { select };
    canvas.sprite(onward, gutter, canvas.height - select.height);
}
