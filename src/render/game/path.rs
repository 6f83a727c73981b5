//! A stretch of the path: stones with their stars, and the player's animal on one of them.

use super::zones::Zones;
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pictures::tags::Tag;
use crate::render::pixels::px;
use crate::view::{Face, Figure, MOST_STARS, Stone};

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
    let (sprite, rise) = if canvas.is_tall() {
        (art::pose(walker, false, Side::Right), 8)
    } else {
        (art::tiny(walker), 0)
    };
    // The path winds up and down, as far as there is room.
    let above = if canvas.is_tall() { FIGURE_HEIGHT + 3 } else { TINY_HEIGHT };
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
            Face::Level(number) => Tag::Number(number).draw(canvas, At::Centre(x), y + 2),
            Face::Challenge(figure) => canvas.sprite(art::tiny(figure), At::Centre(x), y + 1),
        };
        if picked == Some(entry) {
            canvas.highlight(from, to, face);
            canvas.sprite(sprite, At::Centre(x), y - sprite.height);
        } else {
            canvas.behind("stone", |canvas| canvas.outline(from, to));
            canvas.moving(face);
        }
        for star in 0..MOST_STARS {
            let sprite = art::sprite(if star < stars { "star" } else { "unwon" });
            canvas.sprite(
                sprite,
                At::Centre(x + 6 * (px(star) - 1)),
                y + STONE_HEIGHT + i32::from(canvas.is_tall()),
            );
        }
    }
}
