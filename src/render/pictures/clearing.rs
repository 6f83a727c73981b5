//! Animals who meet between two trees, with the count of each kind under them.

use super::motion::{glide, is_striding, tally, twinkle};
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::pixels::px;
use crate::view::{Action, Clearing, Figure, Group};

/// The animals, with a row to hop in above them and the ground under them.
const STAGE_HEIGHT: i32 = 1 + FIGURE_HEIGHT + 1;

/// The room that one animal takes when it stands beside another.
const ANIMAL_WIDTH: i32 = 24;

const WIDEST_GAP: i32 = 12;

pub fn height(clearing: &Clearing) -> i32 {
    STAGE_HEIGHT + if clearing.herds.is_empty() { 0 } else { 1 + TINY_HEIGHT }
}

/// The part of the display between the trees.
#[derive(Clone, Copy)]
struct Stage {
    left: i32,
    right: i32,
    /// The top of an animal that stands on the ground.
    top: i32,
}

impl Stage {
    fn middle(self) -> i32 {
        self.left.midpoint(self.right)
    }

    fn put(self, canvas: &mut Canvas<'_>, sprite: &'static Bitmap, x: i32, lift: i32) {
        canvas.sprite(sprite, At::Centre(x), self.top + FIGURE_HEIGHT - sprite.height - lift);
    }
}

pub fn draw(canvas: &mut Canvas<'_>, clearing: &Clearing, frame: u32, width: i32, y: i32) {
    let tree = art::small(Figure("tree"));
    let stage = Stage { left: tree.width + 1, right: width - tree.width - 1, top: y + 1 };
    canvas.sprite(tree, At::Left(0), stage.top);
    canvas.sprite(tree, At::Right(width), stage.top);
    if !canvas.is_colour() {
        canvas.dots((0, y + STAGE_HEIGHT - 1), (width - 1, y + STAGE_HEIGHT - 1), 2);
    }

    let mut herds = clearing.herds.clone();
    let mut frame = frame;
    if clearing.actions.is_empty() {
        line_up(canvas, stage, &herds);
    }
    for (i, action) in clearing.actions.iter().enumerate() {
        count_on(&mut herds, action, frame);
        if frame < action.frames() || i + 1 == clearing.actions.len() {
            act(canvas, stage, action, frame.min(action.frames()));
            break;
        }
        frame -= action.frames();
    }
    counts(canvas, &herds, art::tiny, width, y + STAGE_HEIGHT + 1);
}

/// Brings the counts to what they are at a frame of an action, or after it.
fn count_on(herds: &mut [Group], action: &Action, frame: u32) {
    let (after, done, of) = match action {
        Action::Meal { after, .. } | Action::Meeting { after, .. } => {
            (after, u32::from(frame >= Action::REVEAL), 1)
        }
        Action::Rush { after, .. } => (after, frame, action.frames()),
        Action::Search(_) => return,
    };
    for (herd, &count) in herds.iter_mut().zip(after) {
        herd.count = tally(herd.count, count, done, of);
    }
}

/// One of each kind that there is, as far as there is room.
fn line_up(canvas: &mut Canvas<'_>, stage: Stage, herds: &[Group]) {
    let room = (stage.right - stage.left) / ANIMAL_WIDTH;
    let present: Vec<_> =
        herds.iter().filter(|herd| herd.count > 0).take(room.unsigned_abs() as usize).collect();
    let pitch = (stage.right - stage.left) / px(present.len()).max(1);
    for (i, herd) in (0..).zip(present) {
        let x = stage.left + pitch * i + pitch / 2;
        let facing = if x > stage.middle() + 1 { Side::Left } else { Side::Right };
        stage.put(canvas, art::pose(herd.figure, false, facing), x, 0);
    }
}

fn act(canvas: &mut Canvas<'_>, stage: Stage, action: &Action, frame: u32) {
    let is_over = frame == action.frames();
    let entrance = stage.left + ANIMAL_WIDTH / 2;
    match action {
        Action::Meal { eater, food, .. } if frame < Action::PUFF => {
            // The food looks the other way, and turns round too late.
            let food_x = stage.middle() + ANIMAL_WIDTH;
            let x = glide(entrance, food_x - ANIMAL_WIDTH, frame, Action::PUFF - 1);
            stage.put(canvas, art::pose(*eater, is_striding(frame), Side::Right), x, 0);
            let is_startled = frame + 3 >= Action::PUFF;
            let facing = if is_startled { Side::Left } else { Side::Right };
            stage.put(
                canvas,
                art::pose(*food, is_startled, facing),
                food_x,
                i32::from(is_startled),
            );
        }
        Action::Meal { .. } if frame < Action::REVEAL => {
            puff(canvas, stage, ANIMAL_WIDTH / 2, frame);
        }
        Action::Meeting { pair, becomes, .. } => {
            meeting(canvas, stage, *pair, becomes, frame, is_over);
        }
        Action::Meal { becomes, .. } => {
            let x = glide(
                stage.middle() + ANIMAL_WIDTH / 2,
                stage.middle(),
                frame - Action::REVEAL,
                action.frames() - Action::REVEAL,
            );
            let is_up = !is_over && is_striding(frame);
            stage.put(canvas, art::pose(*becomes, is_up, Side::Left), x, i32::from(is_up));
            for (i, side) in (0..).zip([-1, 1]) {
                stage.put(canvas, twinkle(frame + i), x + side * ANIMAL_WIDTH, FIGURE_HEIGHT / 3);
            }
        }
        Action::Rush { runners, .. } => rush(canvas, stage, runners, frame, action.frames()),
        Action::Search(seeker) => {
            let x = glide(entrance, stage.middle() - ANIMAL_WIDTH / 2, frame, Action::PUFF);
            stage.put(
                canvas,
                art::pose(*seeker, frame < Action::PUFF && is_striding(frame), Side::Right),
                x,
                0,
            );
            if frame >= Action::PUFF {
                let lift = if is_over { 0 } else { px(frame % 2) };
                stage.put(
                    canvas,
                    art::sprite("question"),
                    stage.middle() + ANIMAL_WIDTH / 2,
                    2 + lift,
                );
            }
        }
    }
}

fn puff(canvas: &mut Canvas<'_>, stage: Stage, off_centre: i32, frame: u32) {
    let puff = ["puff 1", "puff 2", "puff 3", "puff 2", "puff 4"][(frame - Action::PUFF) as usize];
    stage.put(canvas, art::sprite(puff), stage.middle() + off_centre, 0);
}

/// Both come from their own side, and face each other. So do those who stand there afterwards.
fn meeting(
    canvas: &mut Canvas<'_>,
    stage: Stage,
    pair: [Figure; 2],
    becomes: &[Figure],
    frame: u32,
    is_over: bool,
) {
    let (furthest, nearest) = (stage.middle() - stage.left - ANIMAL_WIDTH / 2, ANIMAL_WIDTH / 2);
    let (figures, distance) = match frame {
        ..Action::PUFF => (&pair[..], glide(furthest, nearest, frame, Action::PUFF - 1)),
        Action::PUFF..Action::REVEAL => return puff(canvas, stage, 0, frame),
        _ => (becomes, nearest + 1),
    };
    let is_up = !is_over && is_striding(frame);
    for (&figure, (side, facing)) in figures.iter().zip([(-1, Side::Right), (1, Side::Left)]) {
        let lift = i32::from(is_up && frame >= Action::REVEAL);
        stage.put(canvas, art::pose(figure, is_up, facing), stage.middle() + side * distance, lift);
    }
    if frame >= Action::REVEAL {
        let distance = if becomes.is_empty() { nearest } else { ANIMAL_WIDTH + 7 };
        for (i, side) in (0..).zip([-1, 1]) {
            stage.put(
                canvas,
                twinkle(frame + i),
                stage.middle() + side * distance,
                FIGURE_HEIGHT / 3,
            );
        }
    }
}

/// They come out from behind the left tree, and run on until the clearing is full.
fn rush(canvas: &mut Canvas<'_>, stage: Stage, runners: &[Figure], frame: u32, frames: u32) {
    let room = (stage.right - stage.left) / ANIMAL_WIDTH - 1;
    let pitch = (stage.right - stage.left) / room.max(1);
    let (entrance, furthest) = (stage.left + ANIMAL_WIDTH / 2, stage.right - pitch / 2);
    let leader = glide(entrance, furthest, frame, frames);
    for (i, &runner) in (0..room).zip(runners.iter().cycle()) {
        let x = leader - pitch * i;
        if x >= entrance {
            let is_up = frame < frames && is_striding(frame + 2 * i.unsigned_abs());
            stage.put(canvas, art::pose(runner, is_up, Side::Right), x, i32::from(is_up));
        }
    }
}

/// Each kind's picture with its count beside it, in one centred row.
pub fn counts(
    canvas: &mut Canvas<'_>,
    herds: &[Group],
    picture: fn(Figure) -> &'static Bitmap,
    width: i32,
    y: i32,
) {
    let shown =
        |herds: &[Group], picture: fn(Figure) -> &'static Bitmap, number: fn(u32) -> String| {
            herds.iter().map(|herd| (picture(herd.figure), number(herd.count))).collect::<Vec<_>>()
        };
    let filled = |font: Font, items: &[(&Bitmap, String)]| -> i32 {
        items.iter().map(|(sprite, number)| sprite.width + 2 + font.width(number)).sum()
    };
    // With many kinds or large counts, less and less is shown until it fits.
    let whole = |count: u32| count.to_string();
    let thousands =
        |count: u32| if count < 1000 { count.to_string() } else { format!("{}k", count / 1000) };
    let present: Vec<_> = herds.iter().copied().filter(|herd| herd.count > 0).collect();
    let usual = if herds.iter().any(|herd| picture(herd.figure).height > TINY_HEIGHT) {
        Font::Body
    } else {
        Font::Small
    };
    let ways = [
        (usual, shown(herds, picture, whole)),
        (Font::Small, shown(herds, picture, whole)),
        (Font::Small, shown(herds, art::tiny, whole)),
        (Font::Small, shown(&present, art::tiny, whole)),
        (Font::Small, shown(&present, art::tiny, thousands)),
        (Font::Small, shown(&present, art::tiny, |_| String::new())),
    ];
    let Some((font, items)) = ways.into_iter().find(|(font, items)| filled(*font, items) <= width)
    else {
        return;
    };
    let (spare, gaps) = (width - filled(font, &items), (px(items.len()) - 1).max(1));
    let gap = (spare / gaps).min(WIDEST_GAP);
    let mut x = (spare - gaps * gap) / 2;
    for (sprite, number) in items {
        canvas.sprite(sprite, At::Left(x), y);
        x += sprite.width + 2 + font.width(&number);
        canvas.letters(font, &number, At::Right(x), y + (sprite.height - font.height() + 1) / 2);
        x += gap;
    }
}
