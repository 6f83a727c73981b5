//! Cards to pick from, side by side, with a heading and the name of the picked one.

use std::ops::Range;

use crate::render::art::{self, LARGE_HEIGHT};
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::hints;
use crate::render::ink::Ink;
use crate::render::offer::Offer;
use crate::render::pixels::px;
use crate::render::stage::motion::Mood;
use crate::render::stage::tags::{self, Tag};
use crate::render::stage::{Set, company};
use crate::render::wrap::wrap_evenly;
use crate::view::{Card, CardsView, Figure, Member};

/// Around a card's pictures, and between two cards.
const MARGIN: i32 = 2;

const WIDEST: i32 = 56;

pub fn draw(canvas: &mut Canvas<'_>, view: &CardsView) {
    let (line, label) = (Font::Small.height(), hints::top(canvas));
    let rows = if canvas.is_colour() {
        let floor = label - 2 * Font::Body.height() - 4;
        canvas.within(0..floor, |canvas| {
            Set::still(view.scenery).backdrop(canvas, floor * 2 / 5, 0);
        });
        heading(canvas, view, Font::Body, floor + 1..label - 1);
        if view.company.is_empty() {
            hints::HEIGHT + 3..floor - 3
        } else {
            let top = floor - LARGE_HEIGHT - 2 * MARGIN - 3;
            company::stand(
                canvas,
                &view.company,
                0..canvas.width,
                top - 15..top - 4,
                Mood::Calm,
                0,
            );
            top..floor - 3
        }
    } else if canvas.is_tall() {
        heading(canvas, view, Font::Small, 0..2 * line);
        2 * line + 1..label - 2
    } else {
        canvas.aside(Font::Small, &canvas.say(&view.heading), 0);
        line + 1..canvas.height
    };

    let pitch = (canvas.width / px(view.cards.len()).max(1)).min(WIDEST + MARGIN);
    let first = i32::midpoint(canvas.width - pitch * px(view.cards.len()), MARGIN);
    for (entry, card) in view.cards.iter().enumerate() {
        let offer =
            Offer { entry: Some(entry), is_picked: entry == view.list.selected, is_hinted: false };
        let left = first + pitch * px(entry);
        one(canvas, card, offer, left..left + pitch - MARGIN, &rows);
    }

    let name =
        view.list.labels.get(view.list.selected).map(|it| canvas.say(it)).unwrap_or_default();
    if canvas.is_tall() {
        let shown = canvas.start_of(Font::Small, &name, canvas.width - 3 * hints::GUTTER);
        canvas.letters(Font::Small, &shown, canvas.middle(), label);
        hints::without_words(canvas, &view.hints);
    }
    canvas.caption(name, label);
}

/// In two lines at most, of smaller type if need be.
fn heading(canvas: &mut Canvas<'_>, view: &CardsView, largest: Font, rows: Range<i32>) {
    let (text, scale) = (canvas.say(&view.heading), canvas.surface.scale());
    let wrapped = |font: Font| {
        wrap_evenly(&text, (canvas.width - 2) * scale, |it| font.at_scale(scale).advance(it))
    };
    let font = if wrapped(largest).len() > 2 { Font::Small } else { largest };
    let mut lines = wrapped(font);
    if lines.len() > 2 {
        let rest = lines.split_off(1).join(" ");
        lines.push(canvas.start_of(font, &rest, canvas.width));
    }
    let font =
        if lines.len() == 1 { canvas.fitting(Font::Bold, &text, canvas.width) } else { font };
    let top = rows.start + (px(rows.len()) - font.height() * px(lines.len())) / 2;
    for (i, line) in (0..).zip(&lines) {
        canvas.text(font, line, canvas.middle(), top + font.height() * i);
    }
}

fn one(canvas: &mut Canvas<'_>, card: &Card, offer: Offer, columns: Range<i32>, rows: &Range<i32>) {
    let (from, to) = ((columns.start, rows.start), (columns.end - 1, rows.end - 1));
    if canvas.is_colour() {
        canvas.scenery(None, |canvas| canvas.plate(Ink::named("tab"), from, to));
    } else if !offer.is_picked {
        canvas.behind("text", |canvas| canvas.outline(from, to));
    }
    let middle = (columns.start.midpoint(columns.end), rows.start.midpoint(rows.end));
    let room = (px(columns.len()) - MARGIN, px(rows.len()) - MARGIN);
    offer.draw(canvas, from, to, |canvas| {
        members(canvas, &card.members, middle, room);
        if card.is_crossed {
            let cross = art::sprite(if canvas.is_colour() { "cross large" } else { "no" });
            canvas
                .moving(|canvas| canvas.figure(cross, At::Right(columns.end - 1), rows.start + 2));
        }
    });
}

/// The largest pictures that fit: each under the one before, or else side by side. Minutes are
/// left out before any picture is made tiny.
fn members(canvas: &mut Canvas<'_>, members: &[Member], (x, y): (i32, i32), room: (i32, i32)) {
    type Pictures = fn(Figure) -> &'static Bitmap;
    let ways: [(Pictures, bool); 5] = [
        (art::large, true),
        (art::whole, true),
        (art::small, true),
        (art::small, false),
        (art::tiny, false),
    ];
    for (picture, has_tags) in ways {
        let tags = |it: &Member| Vec::from_iter(it.minutes.filter(|_| has_tags).map(Tag::Number));
        let items: Vec<_> = members.iter().map(|it| (picture(it.figure), tags(it))).collect();
        let width = |(sprite, tags): &(&Bitmap, Vec<Tag>)| sprite.width.max(tags::width(tags)) + 1;
        let height = |(sprite, tags): &(&Bitmap, Vec<Tag>)| {
            sprite.height + 1 + if tags.is_empty() { 0 } else { tags::HEIGHT }
        };
        let (widest, tallest) = (items.iter().map(width).max(), items.iter().map(height).max());
        let (across, down): (i32, i32) =
            (items.iter().map(width).sum(), items.iter().map(height).sum());
        let is_stacked = widest <= Some(room.0) && down <= room.1;
        if !is_stacked && (across > room.0 || tallest > Some(room.1)) {
            continue;
        }
        let (mut left, mut top) = (x - across / 2, y - down / 2);
        for item in &items {
            let (x, y) = if is_stacked {
                (x, top)
            } else {
                (left + width(item) / 2, y + tallest.unwrap_or(0) / 2 - height(item) + 1)
            };
            canvas.figure(item.0, At::Centre(x), y);
            tags::draw(canvas, &item.1, At::Centre(x), y + item.0.height + 1);
            (left, top) = (left + width(item), top + height(item));
        }
        return;
    }
}
