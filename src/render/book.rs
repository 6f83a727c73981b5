//! A colour display's layout: a landscape above, words under it, and hints by their buttons.

use std::ops::Range;
use std::rc::Rc;

use super::canvas::{At, Canvas};
use super::column::Column;
use super::font::Font;
use super::pixels::px;
use super::stage::Set;
use super::surface::Surface;
use super::views::{cards, chart, diagram, dials, door, lists, notices, self_test};
use super::{art, card, game, hints, stage, storybook};
use crate::view::{Block, DialsView, Land, Passage, View};

/// The landscape over a list or a chart, which need more of the room.
const BANNER: i32 = 30;

/// The rows of the stage while there is a page of text under it.
pub const STAGE: i32 = 62;

/// The row that figures stand on there.
const GROUND: i32 = STAGE - 13;

/// Each entry of a menu is in the next of these.
const LANDS: [Land; 5] = [Land::WOOD, Land::MEADOW, Land::SHORE, Land::AUTUMN, Land::SNOW];

/// The rows for the text of a tale or a page.
pub fn page_rows(surface: Surface) -> Range<i32> {
    STAGE + 2..surface.room().1 - hints::HEIGHT - 3
}

fn landscape(canvas: &mut Canvas<'_>, land: Land, height: i32) {
    canvas.within(0..height, |canvas| {
        Set::still(land.into()).backdrop(canvas, (height * 3 / 5).max(26), 0);
    });
}

pub fn draw(canvas: &mut Canvas<'_>, view: &View, column: impl Fn(&Rc<Passage>) -> Rc<Column>) {
    let page = page_rows(canvas.surface);
    let (under_stage, under_banner) = (page.start..canvas.height, BANNER + 2..canvas.height);
    match view {
        View::Menu { poster, list, .. } if !poster.is_empty() => {
            landscape(canvas, LANDS[list.selected % LANDS.len()], STAGE);
        }
        View::Menu { .. } | View::Chart { .. } | View::Diagram(_) => {
            landscape(canvas, Land::MEADOW, BANNER);
        }
        View::Dials(_) | View::Question { .. } | View::Progress { .. } => {
            landscape(canvas, Land::WOOD, STAGE);
        }
        _ => {}
    }
    match view {
        View::Menu { title, list, poster, hints } if poster.is_empty() => {
            canvas.within(under_banner, |canvas| lists::menu(canvas, title, list, poster, hints));
        }
        View::Menu { title, list, poster, hints } => {
            card::cast(canvas, poster, GROUND);
            canvas.touchable(list.selected, (0, 0), (canvas.width - 1, GROUND));
            canvas
                .behind("tab", |canvas| canvas.fill((0, STAGE - 9), (canvas.width - 1, STAGE - 1)));
            canvas.label(Font::Small, title, canvas.middle(), STAGE - Font::Small.height());
            lists::rows(canvas, list, page.start + 1, (page.end - page.start) / lists::ROW);
            hints::draw(canvas, hints);
        }
        View::Door(view) => door::draw(canvas, view),
        View::Cards(view) => cards::draw(canvas, view),
        View::Game(view) => game::draw(canvas, view),
        View::Dials(view) => counts(canvas, &view.in_sight(), page),
        View::Tale(view) => storybook::draw(canvas, view, page, column),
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
        View::Night => notices::night(canvas),
        View::SelfTest(buttons) => self_test::draw(canvas, *buttons),
    }
}

/// Each animal stands on the grass, over its count.
fn counts(canvas: &mut Canvas<'_>, view: &DialsView, page: Range<i32>) {
    let pitch = canvas.width / px(view.dials.len());
    let y = page.end - Font::Body.height() - 6;
    dials::make_touchable(canvas, view);
    dials::question(canvas, view, y);
    for (i, dial) in view.dials.iter().enumerate() {
        let (x, sprite) = (pitch * px(i) + pitch / 2, art::large(dial.figure));
        canvas.figure(sprite, At::Centre(x), GROUND + 5 - sprite.height);
        dials::underlined_count(canvas, view, i, (x, page.start + 3), pitch);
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
    match column.picture() {
        Some(Block::Scene(scene)) => canvas.within(0..STAGE, |canvas| {
            stage::scene(canvas, scene, if is_still_to_come { 0 } else { frame });
        }),
        _ => landscape(canvas, Land::WOOD, STAGE),
    }
    canvas.within(rows, |canvas| column.draw_page(canvas, page, frame, canvas.height));
}
