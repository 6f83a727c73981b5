//! The album: a place for every animal, and a large picture of the one that is picked.

use super::zones::Zones;
use crate::render::art::{self, TINY_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::view::Figure;
use crate::words::Message;

const COLUMNS: i32 = 8;
const PITCH: i32 = 12;
const ROW: i32 = TINY_HEIGHT + 3;

pub fn draw(
    canvas: &mut Canvas<'_>,
    zones: &Zones,
    animals: &[Figure],
    all: usize,
    selected: usize,
) {
    let in_sight = (COLUMNS * (zones.height() / ROW)).unsigned_abs() as usize;
    let first = selected - selected % in_sight;
    for (i, entry) in (0..).zip(first..all.min(first + in_sight)) {
        let (left, top) = (PITCH * (i % COLUMNS), zones.field.start + ROW * (i / COLUMNS));
        let (from, to) = ((left, top), (left + PITCH, top + ROW));
        let Some(&animal) = animals.get(entry) else {
            canvas.sprite(art::sprite("unwon"), At::Centre(left + PITCH / 2), top + 3);
            continue;
        };
        canvas.sprite(art::tiny(animal), At::Centre(left + PITCH / 2), top + 2);
        canvas.touchable(entry, from, to);
        if entry == selected {
            canvas.behind("accent", |canvas| canvas.outline(from, to));
        }
    }
    if let Some(sprite) = animals.get(selected).map(|&animal| art::large(animal)) {
        let (left, top) =
            (COLUMNS * PITCH + 1, zones.field.start + (zones.height() - sprite.height) / 2);
        canvas.sprite(sprite, At::Centre(left.midpoint(canvas.width)), top);
    }
    let count = Message::new("album-count").count(animals.len()).with("all", all);
    canvas.label(Font::Small, &count, canvas.middle(), zones.icons + 1);
}
