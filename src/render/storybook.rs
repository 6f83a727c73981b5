//! A tale on a colour display. With a voice the stage fills the glass, over a caption. With none it
//! stands over text that scrolls.

use std::ops::Range;
use std::rc::Rc;

use super::canvas::Canvas;
use super::column::Column;
use super::font::Font;
use super::ink::Ink;
use super::pixels::px;
use super::stage::motion::Mood;
use super::stage::{self, Set, company};
use super::{card, hints};
use crate::view::{Block, CHEER_FRAMES, Passage, Position, TaleView};

/// The rows under the stage for two lines, and for the words of the last card.
const CAPTION: i32 = 24;
const LAST_WORDS: i32 = 40;

/// `page` are the rows for text that scrolls.
pub fn draw(
    canvas: &mut Canvas<'_>,
    view: &TaleView,
    page: Range<i32>,
    column: impl Fn(&Rc<Passage>) -> Rc<Column>,
) {
    let columns: Vec<_> =
        view.passages.iter().map(|(passage, frame)| (column(passage), *frame)).collect();
    let first = view.passages.first().and_then(|(passage, _)| passage.first());
    let has_ended = matches!(first, Some(Block::Finale(_)));
    // Under a caption, the buttons' labels show only while somebody is likely to press one.
    let is_captioned = matches!(view.position, Position::Caption(_));
    let has_hints = !is_captioned || has_ended || view.pause.is_some() || view.is_inviting;
    let floor = if has_hints { page.end } else { canvas.height };
    let rows = if is_captioned {
        floor - if has_ended { LAST_WORDS } else { CAPTION }..floor
    } else {
        page
    };

    canvas.within(0..rows.start - if is_captioned { 0 } else { 2 }, |canvas| {
        if let Some((shot, clock)) = &view.shot {
            stage::shot(canvas, shot, *clock);
        } else {
            let card = columns.iter().find_map(|(column, frame)| Some((column.card()?, *frame)));
            if let Some((card, frame)) = card {
                on_a_card(canvas, card, frame);
            }
        }
    });
    if view.pause.is_some() && is_captioned {
        pause_sign(canvas, rows.start / 2);
    }
    canvas.within(rows, |canvas| match (view.position, columns.first(), first) {
        (Position::Scrolled { hidden, travelled }, ..) => {
            canvas.above(canvas.height, true, |canvas| {
                canvas.scrolled(hidden, travelled, |canvas| {
                    let mut y = 0;
                    for (column, frame) in &columns {
                        column.draw(canvas, *frame, y);
                        y += column.height;
                    }
                });
            });
        }
        (Position::Caption(_), _, Some(Block::Title(title))) => {
            canvas.heading(&title.name, (CAPTION - Font::Bold.height()) / 2);
        }
        (Position::Caption(_), _, Some(Block::Finale(finale))) => {
            card::finale(canvas, finale, 0, 0);
        }
        (Position::Caption(caption), Some((column, _)), _) => column.draw_caption(canvas, caption),
        (Position::Page(page), Some((column, frame)), _) => {
            column.draw_page(canvas, page, *frame, canvas.height);
        }
        (_, None, _) => {}
    });
    if let Some(pause) = &view.pause {
        canvas.paint(
            Ink::ACCENT,
            (0, floor + 1),
            ((canvas.width - 1) * px(pause.percent) / 100, floor + 1),
        );
        hints::draw(canvas, &pause.hints);
    } else if has_hints {
        hints::draw(canvas, if has_ended { &view.finale_hints } else { &view.title_hints });
    }
}

/// Two bars, for a child who cannot read that the tale is waiting.
fn pause_sign(canvas: &mut Canvas<'_>, y: i32) {
    let x = canvas.width / 2;
    canvas.scenery(None, |canvas| {
        canvas.oval(Ink::named("tab"), (x - 14, y - 14), (x + 13, y + 13));
        for left in [x - 7, x + 2] {
            canvas.paint(Ink::ACCENT, (left, y - 7), (left + 4, y + 6));
        }
    });
}

fn on_a_card(canvas: &mut Canvas<'_>, card: &Block, frame: u32) {
    match card {
        Block::Title(title) => {
            let prop = title.scenery.prop.map(|prop| format!("{prop} 0"));
            company::draw(
                canvas,
                Set::still(title.scenery),
                &title.company,
                prop.as_deref(),
                Mood::Calm,
            );
        }
        Block::Finale(finale) => {
            let set = Set::new(finale.scenery, Some(if frame < CHEER_FRAMES { frame } else { 0 }));
            company::draw(
                canvas,
                set,
                &card::company_of(finale),
                None,
                if finale.is_happy { Mood::Joy } else { Mood::Calm },
            );
        }
        _ => {}
    }
}
