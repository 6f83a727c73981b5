//! Chooses what the stage shows for a scene or for a beat.

use super::close_up::{self, Bubble};
use super::motion::Mood;
use super::set::Set;
use super::tags::{self, Tag};
use super::thoughts::{self, Daydream};
use super::{card, clearing, company, crossing, example, guide, party, proof};
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::view::{Clock, Deed, Figure, Group, Picture, Scene, Scenery, Score, Shot, Weather};

/// The rows of a crossing's strip, with two lines of figures and with one.
const CROSSING: [i32; 2] = [40, 28];

/// The rows that a picture takes on a display of one colour, which is tall or low.
pub fn height(picture: &Picture, is_tall: bool) -> i32 {
    match picture {
        Picture::Clearing(clearing) => clearing::height(clearing),
        Picture::Crossing(_) => CROSSING[usize::from(!is_tall)],
        Picture::Cheer(_) => FIGURE_HEIGHT + 4,
        Picture::Party(shown) => party::height(shown, is_tall),
        Picture::Pairs(groups) => proof::pairs_height(groups),
        Picture::Sum(..) => proof::SUM_HEIGHT,
        Picture::Weights(_) => proof::weights_height(),
        Picture::Daydream(_, imagined) => {
            height(imagined, false)
                + if is_tall { thoughts::EDGES_AND_DREAMER } else { thoughts::EDGES }
        }
        Picture::Idea(_) => close_up::HEIGHT,
        Picture::Example(shown) => example::height(shown),
        Picture::Card(_) | Picture::Guide(..) => FIGURE_HEIGHT,
    }
}

/// A display of one colour has a picture after some beats that have no scene. These are its rows.
pub fn illustration_height(shot: &Shot, is_tall: bool) -> Option<i32> {
    match (shot.actor, &*shot.picture) {
        _ if shot.is_acted => None,
        (Some((_, Deed::Arrive | Deed::Wish | Deed::Trouble | Deed::Answer)), _) => {
            Some(close_up::HEIGHT)
        }
        (Some(_), _) => {
            (!shot.about.is_empty() || shot.score.is_some()).then_some(close_up::HEIGHT)
        }
        (None, picture @ (Picture::Card(_) | Picture::Example(_))) => {
            Some(height(picture, is_tall))
        }
        (None, _) => None,
    }
}

pub fn scene(canvas: &mut Canvas<'_>, scene: &Scene, frame: u32) {
    if let Some(caption) = &scene.caption {
        canvas.caption(canvas.say(caption), FIGURE_HEIGHT / 2);
    }
    picture(canvas, Set::still(scene.scenery), &scene.picture, frame, (&[], None));
}

pub fn shot(canvas: &mut Canvas<'_>, shot: &Shot, Clock { frame, time }: Clock) {
    let has_no_lightning =
        shot.scenery.weather == Weather::Storm && !matches!(shot.actor, Some((_, Deed::Trouble)));
    let weather = if has_no_lightning { Weather::Rain } else { shot.scenery.weather };
    let set = Set::new(Scenery { weather, ..shot.scenery }, time);
    let speak = |canvas: &mut Canvas<'_>, figure, sign| {
        close_up::face(
            canvas,
            set,
            figure,
            &Bubble { sign, figures: &shot.about, score: shot.score },
        );
    };
    match shot.actor {
        Some((figure, Deed::Speak | Deed::Cheer)) if !shot.about.is_empty() => {
            return speak(canvas, figure, None);
        }
        Some((figure, Deed::Speak)) => return speak(canvas, figure, Some("shout")),
        Some((figure, Deed::Cheer)) => return speak(canvas, figure, Some("heart")),
        Some((figure, Deed::Ask)) => return speak(canvas, figure, Some("question large")),
        Some((figure, Deed::Answer | Deed::Rest)) if canvas.is_colour() => {
            let mut company = shot.picture.company();
            if company.iter().all(|group| group.figure != figure) {
                company.insert(0, Group { figure, count: 1 });
            }
            company::draw(
                canvas,
                set,
                &company,
                set.scenery.prop.map(|prop| format!("{prop} 4")).as_deref(),
                Mood::Joy,
            );
        }
        Some((figure, deed)) => close_up::whole(canvas, set, figure, deed),
        None => picture(canvas, set, &shot.picture, frame, (&shot.about, shot.score)),
    }
    if matches!(*shot.picture, Picture::Clearing(_) | Picture::Crossing(_)) {
        set.weather(canvas);
    }
}

/// `about` are those whom an idea is about.
fn picture(
    canvas: &mut Canvas<'_>,
    set: Set,
    shown: &Picture,
    frame: u32,
    (about, score): (&[Figure], Option<Score>),
) {
    match shown {
        Picture::Clearing(clearing) => clearing::draw(canvas, set, clearing, frame),
        Picture::Crossing(banks) => crossing::draw(canvas, set, banks, frame),
        Picture::Cheer(figure) => {
            close_up::whole(canvas, Set { time: frame, ..set }, *figure, Deed::Answer);
        }
        Picture::Daydream(dreamer, imagined) => {
            let daydream =
                Daydream { dreamer: *dreamer, awake: frame.checked_sub(imagined.frames()), score };
            return daydream.draw(canvas, |canvas| {
                picture(canvas, Set { is_a_dream: true, ..set }, imagined, frame, (&[], None));
            });
        }
        Picture::Idea(thinker) => {
            let (sign, figures) = if frame < Picture::WONDERING_FRAMES {
                ("question large", &[][..])
            } else {
                ("lamp large", about)
            };
            close_up::face(
                canvas,
                set,
                *thinker,
                &Bubble { sign: Some(sign), figures, score: None },
            );
        }
        Picture::Party(shown) => party::draw(canvas, set, shown, frame),
        Picture::Guide(figure, sign) => guide::draw(canvas, set, *figure, sign),
        Picture::Example(shown) => {
            let show = |canvas: &mut Canvas<'_>, top| {
                set.backdrop(canvas, canvas.height * 3 / 10, 0);
                example::draw(canvas, shown, frame, top..canvas.height);
            };
            if canvas.is_colour()
                && example::fits_from_close_by(shown, canvas.width, canvas.height - 8)
            {
                canvas.zoomed(|canvas| show(canvas, 4));
            } else {
                show(canvas, if canvas.is_colour() { 8 } else { 0 });
            }
        }
        Picture::Card(card) if canvas.is_colour() => {
            set.backdrop(canvas, canvas.height / 2, 0);
            card::large(canvas, card, canvas.height / 2 + 4);
        }
        Picture::Card(card) => {
            card::draw(canvas, card, art::small, (canvas.width / 2, canvas.height / 2));
        }
        Picture::Pairs(groups) => on_a_slate(canvas, set, shown, |canvas, top| {
            proof::pairs(canvas, groups, canvas.width, top);
        }),
        Picture::Sum(first, second) => on_a_slate(canvas, set, shown, |canvas, top| {
            proof::sum(canvas, [*first, *second], frame, canvas.width, top);
        }),
        Picture::Weights(weights) => on_a_slate(canvas, set, shown, |canvas, top| {
            proof::weights(canvas, weights, canvas.width, top);
        }),
    }
    for row in score.into_iter().flat_map(Tag::rows_of) {
        canvas.zoomed(|canvas| {
            let (middle, half) = (canvas.width / 2, tags::width(&row) / 2 + 2);
            canvas.scenery(None, |canvas| {
                canvas.plate(
                    Ink::named("tab"),
                    (middle - half, 1),
                    (middle + half, tags::HEIGHT + 1),
                );
                tags::draw(canvas, &row, At::Centre(middle), 1);
            });
        });
    }
}

/// Numbers need a plain ground. `draw` is given its top row.
fn on_a_slate(
    canvas: &mut Canvas<'_>,
    set: Set,
    picture: &Picture,
    draw: impl FnOnce(&mut Canvas<'_>, i32),
) {
    if !canvas.is_colour() {
        return draw(canvas, 0);
    }
    let top = canvas.height - height(picture, true) - 3;
    set.backdrop(canvas, top - 4, 0);
    canvas.behind("tab", |canvas| canvas.fill((0, top - 3), (canvas.width - 1, canvas.height - 1)));
    draw(canvas, top);
}
