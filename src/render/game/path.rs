//! A stretch of the path: stones with their stars, and the player's animal on one of them.

use super::zones::Zones;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::offer::Offer;
use crate::render::pixels::px;
use crate::render::stage::card::Pictures;
use crate::render::stage::glide;
use crate::render::stage::tags::Tag;
use crate::view::{Face, Figure, MOST_STARS, Stone};

const STONE_HEIGHT: i32 = 10;
const STONE_HALF_WIDTH: i32 = 9;

/// From an edge to the middle of the nearest stop.
const MARGIN: i32 = 14;

pub fn draw(
    canvas: &mut Canvas<'_>,
    zones: &Zones,
    (walker, partner): (Figure, Option<Figure>),
    stones: &[Stone],
    picked: Option<usize>,
) {
    let pitch = (canvas.width - 2 * MARGIN) / px(Stone::IN_SIGHT - 1);
    let picture: Pictures = if canvas.is_tall() { art::whole } else { art::tiny };
    // The path winds up and down, as far as there is room.
    let (above, rise) = match (canvas.is_colour(), canvas.is_tall()) {
        (true, _) => (FIGURE_HEIGHT + 12, zones.height() - 50),
        (false, true) => (FIGURE_HEIGHT + 3, 8),
        (false, false) => (TINY_HEIGHT, 0),
    };
    let place = |i: i32| (MARGIN + pitch * i, zones.field.start + above + rise * ((i + 1) % 2));
    for (entry, stone) in stones.iter().enumerate() {
        let ((x, y), (next_x, next_y)) = (place(px(entry)), place(px(entry) + 1));
        let (from, to) = ((x - STONE_HALF_WIDTH, y), (x + STONE_HALF_WIDTH, y + STONE_HEIGHT - 1));
        let way = ((x, y + STONE_HEIGHT / 2), (next_x, next_y + STONE_HEIGHT / 2));
        if entry + 1 < stones.len() {
            trail(canvas, way);
        }
        if let Face::Friend(friend) = stone.face {
            let offer = Offer {
                entry: stone.stars.map(|_| entry),
                is_picked: picked == Some(entry),
                is_hinted: false,
            };
            let sprite = if canvas.is_tall() { art::large(friend) } else { art::tiny(friend) };
            let (left, top) = (x - sprite.width / 2, to.1 - sprite.height);
            offer.draw(canvas, (left, top - 1), (left + sprite.width - 1, to.1), |canvas| {
                canvas.figure(sprite, At::Left(left), top);
            });
            continue;
        }
        let Some(stars) = stone.stars else {
            canvas.scenery(None, |canvas| {
                if canvas.is_colour() {
                    canvas.plate(Ink::named("s"), from, to);
                }
                canvas.sprite(art::sprite("lock"), At::Centre(x), y + 2);
            });
            continue;
        };
        canvas.touchable(
            entry,
            (x - pitch / 2, zones.field.start),
            (x + pitch / 2, zones.field.end - 1),
        );
        let face = |canvas: &mut Canvas<'_>| match stone.face {
            Face::Level(number) => {
                let ink = if picked == Some(entry) && canvas.is_colour() {
                    Ink::named("k")
                } else {
                    Ink::TEXT
                };
                canvas.in_ink(ink, |canvas| Tag::Number(number).draw(canvas, At::Centre(x), y));
            }
            Face::Challenge(figure) | Face::Friend(figure) => {
                canvas.figure(art::tiny(figure), At::Centre(x), y + 1);
            }
        };
        if canvas.is_colour() {
            canvas.scenery(None, |canvas| canvas.plate(Ink::named("tab"), from, to));
        } else {
            canvas.behind("stone", |canvas| canvas.outline(from, to));
        }
        Offer { is_picked: picked == Some(entry), ..Offer::default() }.draw(canvas, from, to, face);
        if picked == Some(entry) {
            // Two who play together share the stone.
            let (picture, walkers) = match partner {
                Some(partner) => (art::tiny as Pictures, vec![(walker, -5), (partner, 5)]),
                None => (picture, vec![(walker, 0)]),
            };
            for (sprite, aside) in walkers.into_iter().map(|(it, aside)| (picture(it), aside)) {
                canvas.figure(sprite, At::Centre(x + aside), y - sprite.height);
            }
        }
        for star in 0..MOST_STARS {
            let sprite = art::sprite(if star < stars { "star" } else { "unwon" });
            canvas.figure(
                sprite,
                At::Centre(x + 6 * (px(star) - 1)),
                y + STONE_HEIGHT + i32::from(canvas.is_tall()),
            );
        }
    }
}

/// From the middle of one stop to that of the next. In colour it is sand, which the stones lie on.
fn trail(canvas: &mut Canvas<'_>, (from, to): ((i32, i32), (i32, i32))) {
    if !canvas.is_colour() {
        let clear = STONE_HALF_WIDTH + 2;
        return canvas.behind("text", |canvas| {
            canvas.dots((from.0 + clear, from.1), (to.0 - clear, to.1), 2);
        });
    }
    canvas.scenery(None, |canvas| {
        for step in 0..=8 {
            let (x, y) = (glide(from.0, to.0, step, 8), glide(from.1, to.1, step, 8));
            canvas.oval(Ink::named("sand"), (x - 4, y - 3), (x + 4, y + 3));
        }
    });
}
