//! Friends who stand together, and animals on their chairs.

use super::company;
use super::motion::{Mood, hop};
use super::set::Set;
use super::tags::{self, Tag};
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::pixels::px;
use crate::view::{CHEER_FRAMES, Party};

/// From one chair to the next, across and down.
const PITCH: (i32, i32) = (12, 14);

/// The rows of a chair below its seat's top.
const LEGS: i32 = 5;

/// On a display of one colour, which has room for so many chairs in a line.
const IN_A_LINE: u32 = 10;

pub fn height(party: &Party, is_tall: bool) -> i32 {
    match party.chairs {
        Some(chairs) if is_tall && chairs > IN_A_LINE => 2 * PITCH.1,
        Some(_) => PITCH.1,
        None if is_tall && party.guests.len() > 4 => 2 * FIGURE_HEIGHT + 2,
        None => FIGURE_HEIGHT + 4,
    }
}

pub fn draw(canvas: &mut Canvas<'_>, set: Set, party: &Party, frame: u32) {
    let is_glad = frame < CHEER_FRAMES && party.empty_chairs() == 0;
    let (time, mood) = if is_glad { (frame, Mood::Joy) } else { (0, Mood::Calm) };
    let Some(chairs) = party.chairs else {
        if canvas.is_colour() {
            let prop = set.scenery.prop.map(|prop| format!("{prop} 4"));
            return company::draw(
                canvas,
                Set { time, ..set },
                &party.guests,
                prop.as_deref(),
                mood,
            );
        }
        let feet = (FIGURE_HEIGHT + 1).max(canvas.height - FIGURE_HEIGHT - 1)..canvas.height;
        return company::stand(canvas, &party.guests, 0..canvas.width, feet, mood, time);
    };
    let scene = |canvas: &mut Canvas<'_>| {
        set.backdrop(canvas, canvas.height / 3, 0);
        seat(canvas, party, px(chairs), time);
    };
    if canvas.is_colour() && px(chairs) <= canvas.width / 2 / PITCH.0 {
        canvas.zoomed(scene);
    } else {
        scene(canvas);
    }
}

/// Too many chairs to show are a number, beside that of the guests.
fn seat(canvas: &mut Canvas<'_>, party: &Party, chairs: i32, time: u32) {
    let room = canvas.height - if canvas.is_colour() { 10 } else { 0 };
    let most_across = canvas.width / PITCH.0;
    let lines = (chairs + most_across - 1) / most_across;
    let top = canvas.height - room.midpoint(lines * PITCH.1).min(room);
    if lines * PITCH.1 > room {
        let guests = (party.size() > 0).then(|| Tag::gauge("paw", party.size() as usize));
        let row: Vec<_> = guests
            .into_iter()
            .flatten()
            .chain(Tag::gauge("chair small", chairs.unsigned_abs() as usize))
            .collect();
        return tags::draw(canvas, &row, canvas.middle(), (canvas.height - tags::HEIGHT) / 2);
    }
    let across = (chairs + lines - 1) / lines.max(1);
    let mut guests =
        party.guests.iter().flat_map(|it| std::iter::repeat_n(it.figure, it.count as usize));
    for i in 0..chairs {
        let x = (canvas.width - PITCH.0 * (across - 1)) / 2 + PITCH.0 * (i % across);
        let floor = top + PITCH.1 * (i / across + 1);
        let guest = guests.next().map(art::tiny);
        let chair =
            art::sprite(if guest.is_some() && !canvas.is_colour() { "stool" } else { "chair" });
        canvas.scenery(None, |canvas| canvas.figure(chair, At::Centre(x), floor - chair.height));
        if let Some(sprite) = guest {
            let lift = if time > 0 {
                hop(time + 6 * i.unsigned_abs()).min(PITCH.1 - LEGS - TINY_HEIGHT)
            } else {
                0
            };
            canvas.figure(sprite, At::Centre(x), floor - LEGS - sprite.height - lift);
        }
    }
}
