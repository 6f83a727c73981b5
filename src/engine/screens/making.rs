//! Invents a level a slice at a time.

use std::time::Duration;

use super::pages::Pages;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::game::Game;
use crate::levels::{Level, Seeker};
use crate::view::{Hints, View};
use crate::words::Message;

/// The work between two looks at the buttons.
const SLICE: u32 = 2000;

const BETWEEN_SLICES: Duration = Duration::from_millis(10);

/// The bar is full after this much work, which few levels need.
const USUAL_WORK: u64 = 40_000;

/// Makes the screen that plays or tells the level.
type Then = fn(Level, Box<dyn Game>, &mut Context) -> Box<dyn Screen>;

pub struct Making {
    seeker: Seeker,
    then: Then,
    next: Duration,
}

impl Making {
    /// Shows progress only if the level takes more than one slice.
    pub fn open(level: Level, context: &mut Context, then: Then) -> Box<dyn Screen> {
        match Seeker::new(level) {
            Ok(seeker) => {
                let mut making = Self { seeker, then, next: context.now };
                making.work(context).unwrap_or_else(|| Box::new(making))
            }
            Err(_) => Pages::notice("refusal", Message::new("no-puzzle"), context),
        }
    }

    fn work(&mut self, context: &mut Context) -> Option<Box<dyn Screen>> {
        self.next = context.now + BETWEEN_SLICES;
        let (level, game) = self.seeker.advance(SLICE)?;
        Some((self.then)(level, game, context))
    }
}

impl Screen for Making {
    fn name(&self) -> &'static str {
        "making"
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut Context) -> Go {
        if gesture == Gesture::Back { Go::Back } else { Go::Stay }
    }

    fn deadline(&self) -> Option<Duration> {
        Some(self.next)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.work(context).map_or(Go::Stay, Go::Replace)
    }

    fn state(&self, _: bool) -> State {
        State::Waiting
    }

    fn view(&self, _: &Context) -> View {
        View::Progress {
            title: Message::new("thinking"),
            label: Message::new("path-making"),
            done: self.seeker.work(),
            total: USUAL_WORK,
            hints: Hints::default().back("hint-stop"),
        }
    }
}
