//! Tells tales to an empty room, for a while.

use std::time::Duration;

use crate::ui::draw::Canvas;
use crate::ui::gesture::Gesture;
use crate::ui::screen::{Context, Go, Screen};

const ENDING_STAYS: Duration = Duration::from_secs(5);

pub struct Attract {
    /// Makes the nth tale.
    repertoire: fn(usize, &mut Context) -> Box<dyn Screen>,
    told: usize,
    tale: Box<dyn Screen>,
    /// No tale begins after this, but one that has begun is told to its end.
    until: Duration,
    last_moved: Duration,
}

impl Attract {
    pub fn new(
        repertoire: fn(usize, &mut Context) -> Box<dyn Screen>,
        first: usize,
        context: &mut Context,
    ) -> Self {
        let (until, last_moved) = (context.now + context.settings.attract_for, context.now);
        Self { repertoire, told: first, tale: repertoire(first, context), until, last_moved }
    }

    pub fn next_number(&self) -> usize {
        self.told + 1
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
        } else if context.now < self.until {
            self.told += 1;
            self.tale = (self.repertoire)(self.told, context);
        } else {
            return Go::Back;
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.tale.draw(canvas, context);
    }
}
