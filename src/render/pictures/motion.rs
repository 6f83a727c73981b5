//! The small movements that scenes are made of.

use crate::render::art;
use crate::render::bitmap::Bitmap;
use crate::render::pixels::px;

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
    [0, 2, HOP_HEIGHT, HOP_HEIGHT, 2, 0, 0, 0][frame as usize % 8]
}

/// Whether one who walks has its legs apart.
pub fn is_striding(frame: u32) -> bool {
    frame / 2 % 2 == 1
}

/// Stars that look different in each frame.
pub fn twinkle(frame: u32) -> &'static Bitmap {
    art::sprite(["stars 1", "stars 2", "stars 3"][frame as usize % 3])
}
