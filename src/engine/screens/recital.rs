//! A tale read aloud. The voice sets the pace, and the text and the scenes follow it.

use std::time::Duration;

use super::reader::{Place, Reach, Reader};
use crate::engine::screen::Context;
use crate::view::{BREATH, Block, FRAME_TIME, Speech, pause_after};

/// The time for a line when the text must catch up with the voice, or get to a scene.
const HURRIED_LINE: Duration = Duration::from_millis(250);

/// The text moves no more often than this, and by several steps at once if need be.
const SHORTEST_WAIT: Duration = Duration::from_millis(25);

/// A change in the voice wakes the screen by itself, so this wait need not be short.
const WAIT_FOR_THE_VOICE: Duration = Duration::from_millis(500);

/// A scene that is more blocks ahead than this cannot be in sight.
const BLOCKS_IN_SIGHT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The block's turn comes at this time.
    Due(Duration),
    Speaking,
    /// The block is a scene, and is not yet in full view.
    Approaching,
}

pub struct Recital {
    place: Place,
    stage: Stage,
    /// When the text last moved, or had no need to.
    moved: Duration,
    /// The beat that is being said, or was said last.
    pub beat: Option<Place>,
}

/// What the tale's screen must do.
pub struct Direction {
    /// A scene or the finale, which is to be acted now.
    pub acts: Option<Block>,
    /// When to ask again.
    pub next: Duration,
}

impl Recital {
    pub fn from(place: Place, now: Duration) -> Self {
        Self { place, stage: Stage::Due(now), moved: now, beat: None }
    }

    /// After a pause, the sentence that was cut off is said from its start.
    pub fn resume(&mut self, now: Duration) {
        self.stage = Stage::Due(now);
    }

    pub fn is_speaking(&self) -> bool {
        self.stage == Stage::Speaking
    }

    /// Whether a scene is in full view and is still to be acted.
    pub fn is_before_a_scene(&self, reader: &Reader) -> bool {
        self.distance_to_a_scene(reader) == Some(0)
    }

    /// The text must not pass this before the scene has been acted.
    fn distance_to_a_scene(&self, reader: &Reader) -> Option<i32> {
        let mut ahead = reader.blocks_from(self.place).take(BLOCKS_IN_SIGHT);
        let (place, _) = ahead.find(|(_, block)| is_come_to(block, reader))?;
        Some(reader.distance_to_action(place)).filter(|&distance| distance >= 0)
    }

    pub fn advance(&mut self, reader: &mut Reader, context: &mut Context) -> Direction {
        let wait = |next| Direction { acts: None, next };
        loop {
            let Some((place, block)) = reader.blocks_from(self.place).next() else {
                reader.jump_to_end();
                return wait(context.now);
            };
            self.place = place;
            match (self.stage, context.narrator.speech()) {
                (Stage::Due(time), _) if context.now < time => return wait(time),
                (Stage::Due(_), _) => {
                    if let Some(scene) = self.begin(&block, reader, context) {
                        return Direction { acts: Some(scene), next: context.now };
                    }
                }
                (Stage::Speaking, Speech::Speaking { left }) => {
                    return wait(self.follow(&block, left, reader, context));
                }
                (Stage::Speaking, Speech::Preparing) => {
                    self.moved = context.now;
                    return wait(context.now + WAIT_FOR_THE_VOICE);
                }
                (Stage::Speaking, Speech::Idle | Speech::Unavailable) => {
                    self.go_on(context.now + BREATH + pause_after(std::slice::from_ref(&block)));
                }
                (Stage::Approaching, _) => match reader.distance_to_action(place) {
                    // Somebody has scrolled past it by hand.
                    ..0 => self.go_on(context.now),
                    0 => {
                        let pause = pause_after(std::slice::from_ref(&block));
                        let next = context.now + FRAME_TIME * block.frames() + pause;
                        self.go_on(next);
                        return Direction { acts: Some(block), next };
                    }
                    distance => {
                        let next =
                            self.scroll(distance, hurried_step(reader, context), reader, context);
                        if reader.distance_to_action(place) > 0 {
                            return wait(next);
                        }
                    }
                },
            }
        }
    }

    /// On a stage, a beat's scene is acted while its sentence is said. Returns that scene.
    fn begin(
        &mut self,
        block: &Block,
        reader: &mut Reader,
        context: &mut Context,
    ) -> Option<Block> {
        self.moved = context.now;
        if is_come_to(block, reader) {
            self.stage = Stage::Approaching;
            return None;
        }
        let Some(sentence) = block.spoken() else {
            self.go_on(context.now + pause_after(std::slice::from_ref(block)));
            return None;
        };
        if reader.is_captioned {
            reader.move_by(reader.reach(self.place).start);
        }
        let mut later = reader.blocks_from(self.place).skip(1).map(|(_, block)| block).peekable();
        let scene = later.next_if(|it| matches!(it, Block::Scene(_)) && reader.has_a_stage());
        context.narrator.say(sentence, later.find_map(|it| it.spoken()));
        (self.stage, self.beat) = (Stage::Speaking, Some(self.place));
        scene
    }

    fn go_on(&mut self, at: Duration) {
        self.place.block += 1;
        self.stage = Stage::Due(at);
    }

    /// Spreads a sentence's scrolling over the time that is left of it. Returns when to go on.
    fn follow(
        &mut self,
        block: &Block,
        left: Duration,
        reader: &mut Reader,
        context: &Context,
    ) -> Duration {
        let Reach { start, end } = reader.reach(self.place);
        let distance = end.min(self.distance_to_a_scene(reader).unwrap_or(end));
        if distance <= 0 || matches!(block, Block::Title(_)) {
            return context.now + left.max(SHORTEST_WAIT);
        }
        let hurried = hurried_step(reader, context);
        if start > 0 {
            return self.scroll(start.min(distance), hurried, reader, context);
        }
        let time = left + context.now.saturating_sub(self.moved);
        self.scroll(distance, hurried.max(time / (distance.unsigned_abs() + 1)), reader, context)
    }

    /// Takes the steps that are due, up to a distance. Returns when the next is due.
    fn scroll(
        &mut self,
        distance: i32,
        step: Duration,
        reader: &mut Reader,
        context: &Context,
    ) -> Duration {
        let steps =
            match context.now.saturating_sub(self.moved).as_nanos().checked_div(step.as_nanos()) {
                Some(due) => distance.min(i32::try_from(due).unwrap_or(i32::MAX)),
                None => distance,
            };
        reader.move_by(steps);
        self.moved += step * steps.unsigned_abs();
        (self.moved + step).max(context.now + SHORTEST_WAIT)
    }
}

/// Whether the text must scroll to a block before it is acted. The finale is come to as a scene is,
/// even if nothing moves in it.
fn is_come_to(block: &Block, reader: &Reader) -> bool {
    block.frames() > 0 && !reader.has_a_stage() || matches!(block, Block::Finale(_))
}

/// A page turns at once.
fn hurried_step(reader: &Reader, context: &Context) -> Duration {
    if reader.is_paging() {
        Duration::ZERO
    } else {
        HURRIED_LINE / context.ruler().line().unsigned_abs()
    }
}
