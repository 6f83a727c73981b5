//! The landscape at the top of a colour display, and the scenes that are acted in it.

use super::canvas::{At, Canvas};
use super::pictures::{self, hop};
use super::{art, card};
use crate::puzzle::Side;
use crate::view::{Block, CHEER_FRAMES, Deed, Picture, Scene, Shot, Weather};

pub const HEIGHT: i32 = 54;

/// The rows under the ground, where a scene has its counts.
const MEADOW: i32 = 11;
pub const GROUND: i32 = HEIGHT - MEADOW;

const SKY: [&str; 5] = ["sky 1", "sky 2", "sky 3", "sky 4", "sky 5"];

/// Dusk over hills and a wood, with grass from row `ground` on, as far as `height` shows it.
pub fn landscape(canvas: &mut Canvas<'_>, ground: i32, height: i32) {
    if canvas.is_in_space {
        return canvas
            .within(0..height, |canvas| pictures::space::backdrop(canvas, ground, height));
    }
    let (right, horizon) = (canvas.width - 1, ground - 13);
    canvas.within(0..height, |canvas| {
        // The bands narrow towards the horizon.
        for (colour, fifteenths) in SKY.into_iter().zip([0, 5, 9, 12, 14]) {
            let top = (horizon - 3) * fifteenths / 15;
            canvas.behind(colour, |canvas| canvas.fill((0, top), (right, horizon + 2)));
        }
        canvas.behind("moon", |canvas| {
            canvas.sprite(art::sprite("crescent"), At::Left(right * 9 / 20), 2);
            for star in 0..=right / 11 {
                let (x, y) = (11 * star + star * star % 7, 1 + star * star * 5 % 13);
                canvas.dots((x, y), (x, y), 1);
            }
        });
        canvas.behind("hills", |canvas| {
            for middle in (14..right + 30).step_by(47) {
                for (rise, half_width) in (0..).zip([30, 26, 22, 18, 14, 10, 5]) {
                    canvas.fill(
                        (middle - half_width, horizon - rise),
                        (middle + half_width, horizon - rise),
                    );
                }
            }
            canvas.fill((0, horizon), (right, horizon + 6));
        });
        canvas.behind("far trees", |canvas| {
            for tree in 0..=right / 7 + 1 {
                let top = horizon - 7 + tree * tree * 3 % 5;
                canvas.sprite(art::sprite("pine"), At::Centre(7 * tree), top);
            }
            canvas.fill((0, horizon + 4), (right, ground));
        });
        canvas.behind("meadow", |canvas| canvas.fill((0, ground), (right, height)));
        canvas.behind("grass", |canvas| canvas.fill((0, ground), (right, ground)));
    });
}

/// The whole stage, with a block's picture if it has one.
pub fn draw(canvas: &mut Canvas<'_>, block: Option<&Block>, frame: u32) {
    landscape(canvas, GROUND, HEIGHT);
    match block {
        Some(Block::Scene(shown)) => scene(canvas, shown, frame),
        Some(Block::Title(title)) => card::cast(canvas, &title.cast, GROUND),
        Some(Block::Finale(finale)) => {
            let frame = if finale.is_happy { frame.min(CHEER_FRAMES) } else { CHEER_FRAMES };
            card::cast(canvas, &[finale.figure], GROUND - hop(frame));
            for (i, side) in (0..).zip([-1, 1]).filter(|_| finale.is_happy) {
                let (x, lift) = (canvas.width / 2 + side * 26, hop(frame + 3 + 2 * i));
                let lift = if frame < CHEER_FRAMES { lift } else { 0 };
                let facing = if side < 0 { Side::Right } else { Side::Left };
                let friend = art::pose(finale.figure, lift > 0, facing);
                canvas.sprite(friend, At::Centre(x), GROUND - friend.height - lift);
                canvas.sprite(pictures::twinkle(frame + i), At::Centre(x + side * 10), GROUND - 30);
            }
        }
        Some(Block::Words(_) | Block::Beat(_)) | None => {}
    }
}

/// The whole stage during a beat. It shows the one who acts alone, and otherwise the picture.
pub fn shot(canvas: &mut Canvas<'_>, shot: &Shot, frame: u32) {
    landscape(canvas, GROUND, HEIGHT);
    weather(canvas, shot.scenery.weather);
    match shot.actor {
        Some((figure, deed)) => {
            card::cast(canvas, &[figure], GROUND);
            let sign = match deed {
                Deed::Ask => Some(art::sprite("question")),
                Deed::Cheer | Deed::Sing => Some(pictures::twinkle(0)),
                Deed::Arrive | Deed::Speak | Deed::Worry => None,
            };
            if let Some(sign) = sign {
                canvas.sprite(sign, At::Centre(canvas.width / 2 + 18), GROUND - 28);
            }
        }
        None => scene(canvas, &shot.picture.as_ref().clone().uncaptioned(), frame),
    }
}

/// Rain as streaks, and snow as dots. They stand still, which costs the bus nothing.
fn weather(canvas: &mut Canvas<'_>, weather: Weather) {
    let (colour, length) = match weather {
        Weather::Rain => ("cloud edge", 2),
        Weather::Snow => ("moon", 0),
        _ => return,
    };
    canvas.behind(colour, |canvas| {
        for drop in 0..canvas.width / 3 {
            let (x, y) = (3 * drop, drop * drop * 7 % (GROUND - 3));
            canvas.fill((x, y), (x, y + length));
        }
    });
}

pub fn scene(canvas: &mut Canvas<'_>, scene: &Scene, frame: u32) {
    let height = pictures::height(&scene.picture, canvas.surface);
    let top = match scene.picture {
        Picture::Clearing(_) | Picture::Crossing(_) => GROUND - art::FIGURE_HEIGHT - 1,
        Picture::Cheer(_) | Picture::Idea(_) => GROUND - height,
        Picture::Daydream(..) => HEIGHT - height,
        // Numbers need a plain ground.
        Picture::Pairs(_) | Picture::Sum(..) | Picture::Weights(_) | Picture::Example(_) => {
            let top = HEIGHT - height - 3;
            let corner = (canvas.width - 1, HEIGHT - 1);
            canvas.behind("far trees", |canvas| canvas.fill((0, top - 3), corner));
            top
        }
    };
    canvas.within(0..HEIGHT, |canvas| pictures::draw(canvas, scene, frame, canvas.width, top));
}
