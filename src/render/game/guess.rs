//! Guessing: herds in pairs, so that an odd one stands out, and the notebook of guesses.

use super::zones::Zones;
use crate::render::art::{self, TINY_HEIGHT, TINY_WIDTH};
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::render::stage::tags::Tag;
use crate::view::{Group, Guessed, List};

const ROW: i32 = TINY_HEIGHT + 3;

/// A figure, and up to five columns of dots.
const TALLY_WIDTH: i32 = TINY_WIDTH + 19;

/// Each herd stands two by two, with any odd one on top.
pub fn herds(canvas: &mut Canvas<'_>, zones: &Zones, herds: &[Group], selected: usize) {
    if let Some(herd) = herds.get(selected) {
        Zones::portrait(canvas, herd.figure, &[vec![Tag::Number(herd.count)]]);
    }
    let pitch = canvas.width / px(herds.len()).max(1);
    for (entry, herd) in herds.iter().enumerate() {
        let (middle, count) = (pitch * px(entry) + pitch / 2, px(herd.count));
        canvas.touchable(
            entry,
            (middle - pitch / 2, zones.field.start),
            (middle + pitch / 2, zones.field.end - 1),
        );
        if !canvas.is_tall() {
            tally(canvas, *herd, middle - TALLY_WIDTH / 2, zones.field.start + 6);
            continue;
        }
        for n in 0..count {
            let is_odd = n % 2 == 0 && n + 1 == count;
            let x = if is_odd { middle } else { middle + (TINY_WIDTH + 1) * (2 * (n % 2) - 1) / 2 };
            canvas.figure(
                art::tiny(herd.figure),
                At::Centre(x),
                zones.field.end - (TINY_HEIGHT + 1) * (n / 2 + 1),
            );
        }
    }
}

/// A figure, and a dot for each of its herd: in pairs, one above the other, and the odd one larger.
fn tally(canvas: &mut Canvas<'_>, herd: Group, left: i32, top: i32) {
    canvas.sprite(art::tiny(herd.figure), At::Left(left), top);
    let (pairs, first) = (px(herd.count / 2), left + TINY_WIDTH + 1);
    for x in (0..pairs).map(|pair| first + 3 * pair) {
        canvas.fill((x, top + 1), (x + 1, top + 2));
        canvas.fill((x, top + 5), (x + 1, top + 6));
    }
    if herd.count % 2 == 1 {
        let x = first + 3 * pairs;
        canvas.in_ink(Ink::ACCENT, |canvas| canvas.fill((x, top + 2), (x + 3, top + 5)));
    }
}

pub fn notebook(
    canvas: &mut Canvas<'_>,
    zones: &Zones,
    guesses: &[Guessed],
    (streak, needed): (u32, u32),
    list: &List,
) {
    let rows = (zones.height() / ROW).unsigned_abs() as usize;
    let first = list.selected.min(guesses.len().saturating_sub(rows));
    let left = (canvas.width - 3 * TALLY_WIDTH - 30) / 2;
    if canvas.is_colour() {
        canvas.behind("background", |canvas| {
            canvas.fill((0, zones.field.start), (canvas.width - 1, zones.field.end));
        });
    }
    for (i, (guessed, words)) in (0..).zip(guesses.iter().zip(&list.labels).skip(first).take(rows))
    {
        let (mut x, top) = (left, zones.field.start + 2 + ROW * i);
        for &herd in &guessed.herds {
            tally(canvas, herd, x, top);
            x += TALLY_WIDTH;
        }
        canvas.sprite(art::sprite("arrow"), At::Left(x), top + 2);
        canvas.sprite(art::tiny(guessed.left), At::Left(x + 8), top);
        let (mark, ink) = if guessed.was_right { ("tick", "good") } else { ("no", "alarm") };
        canvas.in_ink(Ink::named(ink), |canvas| {
            canvas.sprite(art::sprite(mark), At::Centre(x + 25), top + 1);
        });
        canvas.caption(canvas.say(words), top);
    }
    for star in 0..needed {
        let sprite = art::sprite(if star < streak { "star" } else { "unwon" });
        canvas.sprite(
            sprite,
            At::Left(canvas.width / 2 + 8 * px(star) - 4 * px(needed)),
            zones.icons + 2,
        );
    }
}
