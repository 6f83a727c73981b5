//! A colour display's layout: a landscape above, words under it, and hints by their buttons.

use std::ops::Range;
use std::rc::Rc;

use super::canvas::{At, Canvas};
use super::column::Column;
use super::font::Font;
use super::ink::Ink;
use super::pixels::px;
use super::surface::Surface;
use super::views::{chart, diagram, dials, lists, notices, self_test};
use super::{art, card, game, hints, stage};
use crate::view::{Block, DialsView, Passage, Position, TaleView, View};

/// The landscape over a list or a chart, which need more of the room.
const BANNER: i32 = 30;

/// The rows for the text of a tale or a page.
pub fn page_rows(surface: Surface) -> Range<i32> {
    stage::HEIGHT + 2..surface.room().1 - hints::HEIGHT - 3
}

pub fn draw(canvas: &mut Canvas<'_>, view: &View, column: impl Fn(&Rc<Passage>) -> Rc<Column>) {
    canvas.is_in_space = view.is_in_space();
    let page = page_rows(canvas.surface);
    let (under_stage, under_banner) = (page.start..canvas.height, BANNER + 2..canvas.height);
    match view {
        View::Menu { poster, .. } if !poster.is_empty() => stage::draw(canvas, None, 0),
        View::Menu { .. } | View::Chart { .. } | View::Diagram(_) => {
            stage::landscape(canvas, BANNER + 7, BANNER);
        }
        View::Tale(_) | View::Page { .. } | View::Game(_) | View::SelfTest(_) => {}
        _ => stage::draw(canvas, None, 0),
    }
    match view {
        View::Menu { title, list, poster, hints } if poster.is_empty() => {
            canvas.within(under_banner, |canvas| lists::menu(canvas, title, list, poster, hints));
        }
        View::Menu { title, list, poster, hints } => {
            card::cast(canvas, poster, stage::GROUND);
            canvas.touchable(list.selected, (0, 0), (canvas.width - 1, stage::GROUND));
            canvas.label(Font::Small, title, canvas.middle(), stage::GROUND + 2);
            lists::rows(canvas, list, page.start + 2, (page.end - page.start) / lists::ROW);
            hints::draw(canvas, hints);
        }
        View::Game(view) => game::draw(canvas, view),
        View::Dials(view) => counts(canvas, &view.in_sight(), page),
        View::Tale(view) => tale(canvas, view, page, column),
        View::Page { passage, page: number, frame, hints, .. } => {
            turned_page(canvas, &column(passage), *number, *frame, page);
            hints::draw(canvas, hints);
        }
        View::Question { text, detail, hints } => {
            canvas.within(under_stage, |canvas| {
                notices::question(canvas, text, detail.as_ref(), hints);
            });
        }
        View::Progress { title, label, done, total, hints } => {
            let share = (*done, *total);
            canvas.within(under_stage, |canvas| {
                notices::progress(canvas, title, label, share, hints);
            });
        }
        View::Chart { title, bars, hints } => {
            canvas.within(under_banner, |canvas| chart::draw(canvas, title, bars, hints));
        }
        View::Diagram(view) => canvas.within(under_banner, |canvas| diagram::draw(canvas, view)),
        View::SelfTest(buttons) => self_test::draw(canvas, *buttons),
    }
}

/// Each animal stands on the grass, over its count.
fn counts(canvas: &mut Canvas<'_>, view: &DialsView, page: Range<i32>) {
    let pitch = canvas.width / px(view.dials.len());
    let y = page.end - Font::Body.height() - 6;
    dials::question(canvas, view, y);
    for (i, dial) in view.dials.iter().enumerate() {
        let (x, sprite) = (pitch * px(i) + pitch / 2, art::large(dial.figure));
        canvas.sprite(sprite, At::Centre(x), stage::GROUND - sprite.height);
        dials::underlined_count(canvas, view, i, (x, page.start + 6), pitch);
    }
    dials::hints_or_objection(canvas, view, &view.hints);
}

fn turned_page(
    canvas: &mut Canvas<'_>,
    column: &Column,
    page: usize,
    frame: u32,
    rows: Range<i32>,
) {
    let pages = column.pages(rows.end - rows.start);
    let is_still_to_come =
        pages.into_iter().skip(page + 1).any(|page| column.describe(page).is_acted);
    let block = column.picture();
    stage::draw(canvas, block, if is_still_to_come { 0 } else { frame });
    canvas.within(rows, |canvas| column.draw_page(canvas, page, frame, canvas.height));
}

fn tale(
    canvas: &mut Canvas<'_>,
    view: &TaleView,
    rows: Range<i32>,
    column: impl Fn(&Rc<Passage>) -> Rc<Column>,
) {
    let columns: Vec<_> =
        view.passages.iter().map(|(passage, frame)| (column(passage), *frame)).collect();
    let bar = rows.end + 1;
    if let Some((shot, frame)) = &view.shot {
        stage::shot(canvas, shot, *frame);
    } else {
        let is_a_card = |(column, _): &&(Rc<Column>, u32)| {
            !matches!(column.picture(), None | Some(Block::Scene(_)))
        };
        let card = columns.iter().find(is_a_card);
        stage::draw(canvas, card.and_then(|(it, _)| it.picture()), card.map_or(0, |it| it.1));
    }
    match (view.position, columns.first()) {
        (Position::Scrolled { hidden, travelled }, _) => {
            canvas.within(rows, |canvas| {
                canvas.above(canvas.height, true, |canvas| {
                    canvas.scrolled(hidden, travelled, |canvas| {
                        let mut y = 0;
                        for (column, frame) in &columns {
                            column.draw(canvas, *frame, y);
                            y += column.height;
                        }
                    });
                });
            });
        }
        (Position::Page(page), Some((column, frame))) => {
            canvas.within(rows, |canvas| column.draw_page(canvas, page, *frame, canvas.height));
        }
        (Position::Page(_), None) => {}
    }
    if let Some(pause) = &view.pause {
        let end = (canvas.width - 1) * px(pause.percent) / 100;
        canvas.in_ink(Ink::ACCENT, |canvas| canvas.fill((0, bar), (end, bar)));
        return hints::draw(canvas, &pause.hints);
    }
    let first = view.passages.first().and_then(|(passage, _)| passage.first());
    let has_ended = matches!(first, Some(Block::Finale(_)));
    hints::draw(canvas, if has_ended { &view.finale_hints } else { &view.title_hints });
}
