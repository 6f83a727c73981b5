//! One sentence for the engine to make.

use std::time::Duration;

use super::cache::Key;
use crate::sound::voice::SpeechEngine;
use crate::view::Reading;

#[derive(Clone)]
pub struct Order {
    pub key: Key,
    /// As an engine may be given it.
    pub text: String,
    /// In percent.
    pub speed: u32,
    /// As in its tale's `Line`.
    pub pause: Duration,
    pub follows: Option<usize>,
}

impl Order {
    pub fn new(voice: &str, speed: u32, text: &str) -> Self {
        let text = SpeechEngine::plain(text);
        Self {
            key: Key::new(voice, speed, &text),
            text,
            speed,
            pause: Duration::ZERO,
            follows: None,
        }
    }

    pub fn all_of(voice: &str, reading: &Reading) -> Vec<Self> {
        let lines = reading.script.iter();
        lines
            .map(|line| Self {
                pause: line.pause,
                follows: line.follows,
                ..Self::new(voice, reading.speed * line.pace / 100, &line.text)
            })
            .collect()
    }
}
