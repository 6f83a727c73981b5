//! A result: the stars come one by one, and then any animal that they bring.

use super::zones::Zones;
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::pictures::hop;
use crate::render::pixels::px;
use crate::view::{CHEER_FRAMES, MOST_STARS, Reward};
use crate::words::Message;

const STAR_FRAMES: u32 = 4;
const STAR_PITCH: i32 = 18;

pub fn draw(canvas: &mut Canvas<'_>, zones: &Zones, reward: &Reward) {
    let (middle, come) = (canvas.width / 2, reward.frame / STAR_FRAMES);
    let top = zones.field.start + if canvas.is_tall() { 5 } else { 0 };
    for star in 0..MOST_STARS {
        let sprite = art::sprite(if star < reward.stars.min(come) {
            "star large"
        } else if star == reward.stars && reward.had_help {
            "hint large"
        } else {
            "unwon large"
        });
        canvas.sprite(sprite, At::Centre(middle + STAR_PITCH * (px(star) - 1)), top);
    }
    let lift = if reward.frame < CHEER_FRAMES && canvas.is_tall() { hop(reward.frame) } else { 0 };
    let winner = art::pose(reward.winner, lift > 0, Side::Right);
    canvas.sprite(winner, At::Centre(middle - 44), top + FIGURE_HEIGHT - winner.height - lift);
    if let Some(gift) = reward.gift.filter(|_| come > MOST_STARS) {
        let sprite = if canvas.is_tall() { art::large(gift) } else { art::small(gift) };
        canvas.sprite(art::sprite("spark"), At::Centre(middle + 31), top + 5);
        canvas.sprite(sprite, At::Centre(middle + 47), top + (FIGURE_HEIGHT - sprite.height) / 2);
    }
    canvas.caption(canvas.say(&Message::new("stars").count(reward.stars)), top);
    let mut y = top + FIGURE_HEIGHT + if canvas.is_tall() { 5 } else { -1 };
    let mut lines: Vec<_> = reward.scores.iter().map(|score| canvas.say(score)).collect();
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
