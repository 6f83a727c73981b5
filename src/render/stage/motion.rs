//! The small movements that scenes are made of.

use crate::puzzle::Side;
use crate::render::art::{self, Pose};
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::pixels::px;
use crate::view::{Figure, SLOW_STEP};

pub const HOP_HEIGHT: i32 = 3;

/// The point that is `done` of `of` steps along the way from one column to another.
pub fn glide(from: i32, to: i32, done: u32, of: u32) -> i32 {
    from + (to - from) * px(done.min(of)) / px(of.max(1))
}

/// The same for a count.
pub fn tally(from: u32, to: u32, done: u32, of: u32) -> u32 {
    let (done, of) = (u64::from(done.min(of)), u64::from(of.max(1)));
    let between = (u64::from(from) * (of - done) + u64::from(to) * done) / of;
    u32::try_from(between).unwrap_or(to)
}

/// How high one who hops again and again is off the ground.
pub fn hop(frame: u32) -> i32 {
    [0, 2, HOP_HEIGHT, HOP_HEIGHT, 2, 0, 0, 0][(frame / SLOW_STEP) as usize % 8]
}

/// Whether one who walks has its legs apart.
pub fn is_striding(frame: u32) -> bool {
    frame / (2 * SLOW_STEP) % 2 == 1
}

/// The frames for which stars look the same, so that none flashes more than three times a second.
const TWINKLE: u32 = 15;

pub fn twinkle(frame: u32) -> &'static Bitmap {
    art::sprite(["stars 1", "stars 2", "stars 3"][(frame / TWINKLE) as usize % 3])
}

/// Each who blinks has its own turn.
pub fn is_blinking(time: u32, turn: i32) -> bool {
    time.wrapping_add(turn.unsigned_abs() * 7 % 50) % 110 >= 104
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Walking,
    Joy,
    Worry,
    Dreaming,
}

/// A whole figure on the ground.
#[derive(Clone, Copy)]
pub struct Actor {
    pub figure: Figure,
    /// Its middle, and the row under its feet.
    pub x: i32,
    pub feet: i32,
    pub facing: Side,
    pub mood: Mood,
}

impl Actor {
    pub fn new(figure: Figure, x: i32, feet: i32, facing: Side) -> Self {
        Self { figure, x, feet, facing, mood: Mood::Calm }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, time: u32) {
        let own_time =
            if time == 0 { 0 } else { time.wrapping_add(self.x.unsigned_abs() / 8 * SLOW_STEP) };
        let (pose, lift, sway) = match self.mood {
            Mood::Walking if is_striding(time) => (Pose::Striding, 1, 0),
            Mood::Joy if hop(own_time) > 0 => (Pose::Striding, hop(own_time), 0),
            Mood::Joy if time > 0 => (Pose::Blinking, 0, 0),
            Mood::Worry => (Pose::Standing, 0, i32::from(is_striding(time))),
            Mood::Dreaming => (Pose::Blinking, 0, 0),
            Mood::Calm if is_blinking(time, self.x) => (Pose::Blinking, 0, 0),
            _ => (Pose::Standing, 0, 0),
        };
        let sprite = art::pose(self.figure, pose, self.facing);
        canvas.moving_if(lift + sway > 0, |canvas| {
            canvas.figure(sprite, At::Centre(self.x + sway), self.feet - sprite.height - lift);
        });
    }

    /// A small picture over its head.
    pub fn sign(self, canvas: &mut Canvas<'_>, name: &str, lift: i32) {
        let (sprite, whole) = (art::sprite(name), art::whole(self.figure));
        let ahead = if self.facing == Side::Right { whole.width / 3 } else { -whole.width / 3 };
        let y = (self.feet - whole.height - sprite.height - lift).max(0);
        canvas.moving(|canvas| canvas.figure(sprite, At::Centre(self.x + ahead), y));
    }
}
