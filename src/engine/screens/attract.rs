//! Tells tales to an empty room, for a while.

use std::time::Duration;

use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::view::View;

const ENDING_STAYS: Duration = Duration::from_secs(5);

/// Makes the nth tale, if there are any.
type Repertoire = fn(usize, &mut Context) -> Option<Box<dyn Screen>>;

pub struct Attract {
    repertoire: Repertoire,
    number: usize,
    tale: Box<dyn Screen>,
    /// No tale begins after this, but one that has begun is told to its end.
    until: Duration,
    last_moved: Duration,
}

impl Attract {
    pub fn new(repertoire: Repertoire, number: usize, context: &mut Context) -> Option<Self> {
        let (until, last_moved) = (context.now + context.settings.attract_for, context.now);
        Some(Self { repertoire, number, tale: repertoire(number, context)?, until, last_moved })
    }

    pub fn next_number(&self) -> usize {
        self.number + 1
    }
}

impl Screen for Attract {
    fn name(&self) -> &'static str {
        "attract"
    }

    fn gesture(&mut self, _: Gesture, _: &mut Context) -> Go {
        Go::Back
    }

    fn deadline(&self) -> Option<Duration> {
        self.tale.deadline().or(Some(self.last_moved + ENDING_STAYS))
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.last_moved = context.now;
        if self.tale.deadline().is_some() {
            if let Go::Replace(next) = self.tale.tick(context) {
                self.tale = next;
            }
        } else if context.now < self.until
            && let Some(next) = (self.repertoire)(self.number + 1, context)
        {
            self.number += 1;
            self.tale = next;
        } else {
            return Go::Back;
        }
        Go::Stay
    }

    fn speech_changed(&mut self, context: &Context) {
        self.tale.speech_changed(context);
    }

    fn state(&self, _: bool) -> State {
        State::Fresh
    }

    fn view(&self, context: &Context) -> View {
        self.tale.view(context)
    }
}
