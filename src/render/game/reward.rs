//! A result: the stars come one by one, and then any animal that they bring.

use super::zones::Zones;
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::pixels::px;
use crate::render::stage::motion::{Actor, Mood};
use crate::view::{CHEER_FRAMES, MOST_STARS, Reward};
use crate::words::Message;

const STAR_FRAMES: u32 = 12;
const STAR_PITCH: i32 = 18;

pub fn draw(canvas: &mut Canvas<'_>, zones: &Zones, reward: &Reward) {
    let top = zones.field.start + if canvas.is_tall() { 5 } else { 0 };
    let mut y = top + FIGURE_HEIGHT + if canvas.is_tall() { 5 } else { -1 };
    if canvas.is_colour() {
        y = zones.field.end - 2 * Font::Small.height() - 2;
        let places = if reward.gift.is_some() { [-14, 14] } else { [0, 0] };
        canvas.zoomed(|canvas| celebrate(canvas, reward, (4, y / 2 - 1), places));
        canvas.behind("background", |canvas| {
            canvas.fill((0, y - 1), (canvas.width - 1, zones.field.end));
        });
    } else {
        celebrate(canvas, reward, (top, top + FIGURE_HEIGHT), [-44, 47]);
    }
    canvas.caption(canvas.say(&Message::new("stars").count(reward.stars)), top);
    let mut lines: Vec<_> = reward.scores.iter().map(|score| canvas.say(score)).collect();
    // The idea's name gets a line of its own.
    if let Some((_, name)) = reward.idea.as_ref().filter(|_| canvas.is_tall()) {
        let both = lines.join(". ");
        let fits = canvas.measure(Font::Small, &both) <= canvas.width;
        lines = vec![if fits { both } else { lines.pop().unwrap_or_default() }, canvas.say(name)];
    }
    // A low display has room for one line. If both do not fit there, only a best win is compared.
    if !canvas.is_tall() && lines.len() > 1 {
        let both = lines.join(". ");
        let fits = canvas.measure(Font::Small, &both) <= canvas.width;
        lines = vec![if fits { both } else { lines.swap_remove(usize::from(reward.stars > 1)) }];
    }
    for line in lines {
        if y + Font::Small.height() <= zones.field.end {
            canvas.moving(|canvas| canvas.aside(Font::Small, &line, y));
        }
        y += Font::Small.height() + 1;
    }
}

/// The stars have their top at one row, and the winner and its gift their feet at another. `places`
/// are the columns of those two, from the middle.
fn celebrate(canvas: &mut Canvas<'_>, reward: &Reward, (top, feet): (i32, i32), places: [i32; 2]) {
    let (middle, come) = (canvas.width / 2, reward.frame / STAR_FRAMES);
    for star in 0..MOST_STARS {
        let sprite = art::sprite(if star < reward.stars.min(come) {
            "star large"
        } else if star == reward.stars && reward.had_help {
            "hint large"
        } else {
            "unwon large"
        });
        canvas.figure(sprite, At::Centre(middle + STAR_PITCH * (px(star) - 1)), top);
    }
    let is_cheering = reward.frame < CHEER_FRAMES && feet > FIGURE_HEIGHT;
    let (mood, time) = if is_cheering { (Mood::Joy, reward.frame) } else { (Mood::Calm, 0) };
    let winner = reward.idea.as_ref().map_or(reward.winner, |&(picture, _)| picture);
    Actor { mood, ..Actor::new(winner, middle + places[0], feet, Side::Right) }.draw(canvas, time);
    if let Some(gift) = reward.gift.filter(|_| come > MOST_STARS) {
        let gift = Actor { mood, ..Actor::new(gift, middle + places[1], feet, Side::Left) };
        gift.draw(canvas, time);
        canvas.moving(|canvas| {
            canvas.figure(art::sprite("spark"), At::Centre(gift.x - 15), feet - 11);
        });
    }
}
