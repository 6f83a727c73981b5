//! The frame that a scene has reached.

use std::time::Duration;

use super::screen::Context;
use crate::view::{AFTERWARDS, Block, FRAME_TIME, SLOW_STEP, frames};

/// By default nothing is being acted, and a scene shows how it ends.
#[derive(Default)]
pub struct Acting {
    began: Duration,
    frame: u32,
    frames: u32,
    /// The frames that are left out after each that is shown.
    skipped: u32,
}

impl Acting {
    /// Acts whichever of the blocks has an action. Its effects are heard with or without animation.
    pub fn begin(blocks: &[Block], context: &mut Context) -> Self {
        for (frame, effect) in blocks.iter().flat_map(Block::effects) {
            context.narrator.play_at(context.now + FRAME_TIME * frame, effect);
        }
        Self::lasting(frames(blocks), context)
    }

    pub fn lasting(frames: u32, context: &Context) -> Self {
        let frames = if context.settings.animate { frames } else { 0 };
        let skipped = if context.ruler().has_a_stage() { 0 } else { SLOW_STEP - 1 };
        Self { began: context.now, frame: 0, frames, skipped }
    }

    pub fn is_running(&self) -> bool {
        self.frame < self.frames
    }

    pub fn frame(&self) -> u32 {
        if self.is_running() { self.frame } else { AFTERWARDS }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.is_running().then(|| self.began + FRAME_TIME * (self.frame + self.skipped + 1))
    }

    pub fn end(&self) -> Duration {
        self.began + FRAME_TIME * self.frames
    }

    /// Frames that a slow bus had no time for are skipped.
    pub fn advance(&mut self, now: Duration) {
        let due = now.saturating_sub(self.began).as_nanos() / FRAME_TIME.as_nanos();
        let due = u32::try_from(due).unwrap_or(u32::MAX);
        self.frame = due - due % (self.skipped + 1);
    }

    pub fn cut_short(&mut self) {
        self.frames = 0;
    }
}
