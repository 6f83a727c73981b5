//! The one sentence that a box says by itself, when it has started on its doors.

use std::time::Duration;

use super::narrator::Narrator;
use super::settings::Settings;
use crate::view::Speech;
use crate::words::Message;

/// The first picture comes before it, and the sound card has time to start.
const DELAY: Duration = Duration::from_secs(1);

/// In percent of the box's own volume.
pub const VOLUME: u32 = 75;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Invitation {
    At(Duration),
    /// It waits for a voice, which a new box installs last.
    Due,
    Speaking,
    Over,
}

impl Invitation {
    pub fn new(settings: &Settings, now: Duration) -> Self {
        if settings.starts_on_the_doors && settings.sound {
            Self::At(now + DELAY)
        } else {
            Self::Over
        }
    }

    pub fn deadline(self) -> Option<Duration> {
        if let Self::At(time) = self { Some(time) } else { None }
    }

    pub fn advance(&mut self, narrator: &mut Narrator, now: Duration) {
        if self.deadline().is_some_and(|time| time <= now) {
            *self = Self::Due;
        }
        match (*self, narrator.speech()) {
            (Self::Due, Speech::Idle) => {
                narrator.say(Message::new("menu-invitation"), None);
                *self = Self::Speaking;
            }
            (Self::Speaking, Speech::Idle | Speech::Unavailable) => *self = Self::Over,
            _ => {}
        }
    }
}
