//! Tells tales to an empty room, for a while.

use std::time::Duration;

use super::preparing::Preparing;
use super::tale::TaleScreen;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::series::Occasion;
use crate::view::{Script, View};

const ENDING_STAYS: Duration = Duration::from_secs(5);

pub struct Attract {
    number: u32,
    tale: Box<dyn Screen>,
    /// No tale begins after this, but one that has begun is told to its end.
    until: Duration,
    last_moved: Duration,
}

impl Attract {
    /// It begins with the tale of a number.
    pub fn new(number: u32, context: &mut Context) -> Self {
        let (until, last_moved) = (context.now + context.settings.attract_for, context.now);
        Self { number, tale: tale(number, context), until, last_moved }
    }

    pub fn next_number(&self) -> u32 {
        self.number.wrapping_add(1)
    }
}

fn tale(number: u32, context: &mut Context) -> Box<dyn Screen> {
    // The last visitor's language gives way between two tales, and never within one.
    if context.is_return_due {
        context.language = 0;
    }
    Preparing::open(number, Occasion::Attract, context, |telling, context| {
        Box::new(TaleScreen::new(telling.whole(), telling.game, context))
    })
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
            self.number = self.next_number();
            self.tale = tale(self.number, context);
        } else {
            return Go::Back;
        }
        Go::Stay
    }

    fn speech_changed(&mut self, context: &Context) {
        self.tale.speech_changed(context);
    }

    fn script(&self, context: &Context) -> Option<Script> {
        self.tale.script(context)
    }

    fn state(&self, _: bool) -> State {
        State::Fresh
    }

    fn view(&self, context: &Context) -> View {
        self.tale.view(context)
    }
}
