//! The parts that every screen of the game has.

use std::ops::Range;

use crate::engine::Button;
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::ink::Ink;
use crate::render::pictures::tags::Tag;
use crate::render::pixels::px;
use crate::render::{art, hints, stage};
use crate::view::GameView;

pub const ICONS_HEIGHT: i32 = 9;
const ICON_PITCH: i32 = 15;

/// The rows of the field on any display that is not low.
const FIELD_HEIGHT: i32 = 46;

/// The rows that a marker takes, above what it points at.
pub const MARKER_HEIGHT: i32 = 4;

pub struct Zones {
    pub field: Range<i32>,
    /// The first row of the icons.
    pub icons: i32,
}

impl Zones {
    /// On a colour display the field is a meadow, which this draws.
    pub fn prepare(canvas: &mut Canvas<'_>) -> Self {
        if !canvas.is_colour() {
            let icons = canvas.height - ICONS_HEIGHT;
            let top = if canvas.is_tall() { Font::Small.height() } else { 0 };
            return Self { field: top..(top + FIELD_HEIGHT).min(icons), icons };
        }
        let icons = hints::top(canvas) - Font::Body.height() - ICONS_HEIGHT - 5;
        let bottom = icons - 4;
        stage::landscape(canvas, bottom - FIELD_HEIGHT - 1, bottom + 1);
        Self { field: bottom - FIELD_HEIGHT..bottom, icons }
    }

    pub fn height(&self) -> i32 {
        self.field.end - self.field.start
    }

    /// The first and the last column that the ends of the icons' row have to spare.
    pub fn margins(canvas: &Canvas<'_>) -> (i32, i32) {
        let margin = if canvas.is_colour() { 2 } else { hints::GUTTER + 1 };
        (margin, canvas.width - margin)
    }

    /// A sign and a number, at the left of the icons.
    pub fn gauge(&self, canvas: &mut Canvas<'_>, sign: &str, number: usize) {
        let (sprite, left) = (art::sprite(sign), Self::margins(canvas).0);
        canvas.sprite(sprite, At::Left(left), self.icons + (ICONS_HEIGHT - sprite.height) / 2);
        points(number).draw(canvas, At::Left(left + sprite.width + 1), self.icons + 1);
    }

    /// A star and the score that earns three of them, which end at column `right`. A long score is left out.
    pub fn aim(&self, canvas: &mut Canvas<'_>, aim: Option<usize>, right: i32) {
        let first_free = canvas.width / 2 + 2 * ICON_PITCH + 1;
        let (star, fits) = (art::sprite("star"), |tag: &Tag| first_free + tag.width() + 6 <= right);
        if let Some(tag) = aim.map(points).filter(fits) {
            tag.draw(canvas, At::Right(right), self.icons + 1);
            canvas.sprite(star, At::Right(right - tag.width() - 1), self.icons + 2);
        }
    }

    /// The icons, the label, and what the buttons do.
    pub fn controls(&self, canvas: &mut Canvas<'_>, view: &GameView) {
        let first = canvas.width / 2 - ICON_PITCH * px(view.icons.len()) / 2 + 2;
        for ((i, entry), &figure) in (0..).zip(view.first_icon()..).zip(&view.icons) {
            let (left, sprite) = (first + ICON_PITCH * i, art::tiny(figure));
            let (from, to) =
                ((left, self.icons), (left + ICON_PITCH - 3, self.icons + ICONS_HEIGHT - 1));
            let icon = |canvas: &mut Canvas<'_>| {
                canvas.sprite(
                    sprite,
                    At::Centre(left + ICON_PITCH / 2 - 1),
                    to.1 - 7 + i32::from(sprite.height < 7),
                );
            };
            if entry == view.list.selected {
                canvas.highlight(from, to, icon);
            } else {
                icon(canvas);
            }
            canvas.touchable(entry, (left - 1, self.icons - 1), (to.0 + 1, to.1 + 2));
        }

        let label = view.heading.as_ref().or(view.list.labels.get(view.list.selected));
        let label = label.map(|label| canvas.say(label)).unwrap_or_default();
        if canvas.is_colour() {
            canvas.aside(Font::Body, &label, self.icons + ICONS_HEIGHT + 2);
            return hints::draw(canvas, &view.hints);
        } else if canvas.is_tall() {
            // The marker of a field that is full reaches into this row.
            canvas.moving(|canvas| canvas.aside(Font::Small, &label, 0));
        } else {
            canvas.caption(label, 0);
        }
        for (name, button, at, hint) in [
            ("back", Button::Back, At::Left(0), &view.hints.back),
            ("select", Button::Select, At::Right(canvas.width), &view.hints.select),
        ] {
            if hint.is_some() {
                canvas.sprite(art::sprite(name), at, self.icons + 2);
                let left = at.left(hints::GUTTER);
                canvas.pressable(
                    button,
                    (left, self.icons),
                    (left + hints::GUTTER - 1, canvas.height - 1),
                );
            }
        }
    }
}

fn points(number: usize) -> Tag {
    Tag::Number(u32::try_from(number).map_or(9999, |number| number.min(9999)))
}

/// Points down at whatever has its top at row `y`.
pub fn marker(canvas: &mut Canvas<'_>, x: i32, y: i32) {
    let top = (y - MARKER_HEIGHT).max(0);
    canvas.in_ink(Ink::ACCENT, |canvas| {
        canvas.moving(|canvas| canvas.sprite(art::sprite("marker"), At::Centre(x), top));
    });
}

/// A dotted frame round what a hint points at.
pub fn glow(canvas: &mut Canvas<'_>, (left, top): (i32, i32), (right, bottom): (i32, i32)) {
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    canvas.in_ink(Ink::ACCENT, |canvas| {
        (0..4).for_each(|i| canvas.dots(corners[i], corners[(i + 1) % 4], 2));
    });
}
