//! How a bedtime winds down.

use std::time::Duration;

use super::telling::listed;
use crate::words::{Message, Words};

/// How many tales it has, unless a grown-up says otherwise.
pub const USUAL_BEDTIME: u32 = 3;

/// The lullaby, and a breath after it.
pub const LULLABY_TIME: Duration = Duration::from_secs(13);

/// How often the lullaby is played while it fades.
pub const FADE_PHRASES: u32 = 3;

/// In percent of the box's own volume and speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub volume: u32,
    pub speed: u32,
}

impl Pace {
    /// Of the tale after so many others, of `count` in all, which must be from 1 to 30.
    pub fn of(told: u32, count: u32) -> Self {
        let slowing = told * (30 / count).min(5);
        Self { volume: 90 - 2 * slowing, speed: 95 - slowing }
    }

    /// So long after the last fade has begun.
    #[must_use]
    pub fn faded(self, time: Duration) -> Self {
        let whole = LULLABY_TIME * FADE_PHRASES;
        let volume =
            u128::from(self.volume) * whole.saturating_sub(time).as_millis() / whole.as_millis();
        Self { volume: u32::try_from(volume).unwrap_or(0), ..self }
    }
}

/// `None` in a language that has no words for it.
pub fn good_night(children: &[String], words: &Words) -> Option<Message> {
    let key = if children.is_empty() { "plot-good-night" } else { "plot-good-night-to" };
    words.has_plot.then(|| Message::new(key).with("children", listed(children)))
}
