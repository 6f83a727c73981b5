//! The album: the ideas, and a place for every animal, a page at a time.

use super::zones::Zones;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::offer::Offer;
use crate::view::Figure;
use crate::words::Message;

const PITCH: i32 = 24;
const ROW: i32 = FIGURE_HEIGHT + 2;

pub fn draw(
    canvas: &mut Canvas<'_>,
    zones: &Zones,
    ideas: &[Figure],
    animals: &[Figure],
    all: usize,
    selected: usize,
) {
    let found = [ideas, animals].concat();
    let (columns, rows) = (canvas.width / PITCH, zones.height() / ROW);
    let in_sight = (columns * rows).unsigned_abs() as usize;
    let first = selected - selected % in_sight;
    for (i, entry) in (0..).zip(first..(ideas.len() + all).min(first + in_sight)) {
        let left = (canvas.width - columns * PITCH) / 2 + PITCH * (i % columns);
        let top = zones.field.end - (zones.height() / rows) * (rows - i / columns);
        let Some(sprite) = found.get(entry).map(|&animal| art::whole(animal)) else {
            canvas.figure(art::sprite("unwon"), At::Centre(left + PITCH / 2), top + 8);
            continue;
        };
        let offer = Offer { entry: Some(entry), is_picked: entry == selected, is_hinted: false };
        offer.draw(canvas, (left, top), (left + PITCH - 1, top + ROW - 1), |canvas| {
            canvas.figure(sprite, At::Centre(left + PITCH / 2), top + ROW - 1 - sprite.height);
        });
    }
    if let Some(&animal) = found.get(selected) {
        Zones::portrait(canvas, animal, &[]);
    }
    let count = Message::new("album-count").count(animals.len()).with("all", all);
    canvas.label(Font::Small, &count, canvas.middle(), zones.icons + 1);
}
