//! A stretch of the path: stones with their stars, and the player's animal on one of them.

use super::zones::Zones;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::offer::Offer;
use crate::render::pixels::px;
use crate::render::stage::tags::Tag;
use crate::view::{Face, Figure, Land, MOST_STARS, Stone};

const STONE_HEIGHT: i32 = 10;
const STONE_HALF_WIDTH: i32 = 10;

pub fn draw(
    canvas: &mut Canvas<'_>,
    zones: &Zones,
    walker: Figure,
    stones: &[Stone],
    picked: Option<usize>,
) {
    let pitch = canvas.width / px(Stone::IN_SIGHT);
    let (sprite, rise) =
        if canvas.is_tall() { (art::whole(walker), 8) } else { (art::tiny(walker), 0) };
    // The path winds up and down, as far as there is room.
    let above = if canvas.is_tall() {
        FIGURE_HEIGHT + 3 + (zones.height() - 46) * 2 / 3
    } else {
        TINY_HEIGHT
    };
    let place = |i: i32| (pitch * i + pitch / 2, zones.field.start + above + rise * ((i + 1) % 2));
    for (entry, stone) in stones.iter().enumerate() {
        let ((x, y), (next_x, next_y)) = (place(px(entry)), place(px(entry) + 1));
        let (from, to) = ((x - STONE_HALF_WIDTH, y), (x + STONE_HALF_WIDTH, y + STONE_HEIGHT - 1));
        let way = (
            (to.0 + 2, y + STONE_HEIGHT / 2),
            (next_x - STONE_HALF_WIDTH - 2, next_y + STONE_HEIGHT / 2),
        );
        canvas.behind("sand", |canvas| canvas.dots(way.0, way.1, 2));
        let Some(stars) = stone.stars else {
            canvas.in_ink(Ink::named("stone"), |canvas| {
                canvas.figure(art::sprite("lock"), At::Centre(x), y + 2);
            });
            continue;
        };
        canvas.touchable(
            entry,
            (x - pitch / 2, zones.field.start),
            (x + pitch / 2, zones.field.end - 1),
        );
        let face = |canvas: &mut Canvas<'_>| match stone.face {
            Face::Level(number) => Tag::Number(number).draw(canvas, At::Centre(x), y),
            Face::Challenge(figure) => canvas.figure(art::tiny(figure), At::Centre(x), y + 1),
        };
        if canvas.is_colour() {
            canvas.scenery(None, |canvas| canvas.plate(Ink::named("tab"), from, to));
        } else {
            canvas.behind("stone", |canvas| canvas.outline(from, to));
        }
        Offer { is_picked: picked == Some(entry), ..Offer::default() }.draw(canvas, from, to, face);
        if picked == Some(entry) {
            canvas.figure(sprite, At::Centre(x), y - sprite.height);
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

/// Each stretch of the path is in the next land.
pub fn land(stones: &[Stone]) -> Land {
    let level = stones
        .iter()
        .find_map(|stone| if let Face::Level(number) = stone.face { Some(number) } else { None });
    [Land::MEADOW, Land::AUTUMN, Land::SNOW, Land::SHORE, Land::SPACE]
        [(level.unwrap_or(1) as usize).saturating_sub(1) / 4 % 5]
}
