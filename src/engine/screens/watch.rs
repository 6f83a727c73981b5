//! A search as it advances, before its tale.

use std::time::Duration;

use super::tale::TaleScreen;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::game::{Game, Replay};
use crate::view::{TaleOptions, View};

const FRAME: Duration = Duration::from_millis(100);
const SLOWEST_STEP: Duration = Duration::from_millis(700);
const LONGEST: Duration = Duration::from_secs(4);
const LAST_STEP_STAYS: Duration = Duration::from_millis(1500);

pub struct Watch {
    game: Box<dyn Game>,
    options: TaleOptions,
    replay: Replay,
    step: u32,
    began: Duration,
    next: Duration,
}

impl Watch {
    /// A search that cannot be shown goes straight to its tale.
    pub fn open(
        game: Box<dyn Game>,
        options: TaleOptions,
        context: &mut Context,
    ) -> Box<dyn Screen> {
        let Some(replay) = game.replay() else {
            return TaleScreen::solve_and_open(game, options, context);
        };
        let mut watch =
            Self { game, options, replay, step: 0, began: context.now, next: context.now };
        watch.next += watch.pause();
        Box::new(watch)
    }

    fn tale(&self, context: &mut Context) -> Go {
        Go::Replace(TaleScreen::solve_and_open(self.game.duplicate(), self.options, context))
    }

    fn pause(&self) -> Duration {
        if self.step < self.replay.last { FRAME } else { LAST_STEP_STAYS }
    }
}

impl Screen for Watch {
    fn name(&self) -> &'static str {
        "watch"
    }

    fn gesture(&mut self, _: Gesture, context: &mut Context) -> Go {
        self.tale(context)
    }

    fn deadline(&self) -> Option<Duration> {
        Some(self.next)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let last = self.replay.last;
        if self.step == last {
            return self.tale(context);
        }
        let step_time = SLOWEST_STEP.min(LONGEST / last);
        let due = context.now.saturating_sub(self.began).as_nanos() / step_time.as_nanos().max(1);
        self.step = u32::try_from(due).map_or(last, |due| due.min(last));
        self.next = context.now + self.pause();
        Go::Stay
    }

    fn state(&self, _: bool) -> State {
        State::Fresh
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        if *state == State::Fresh { Go::Stay } else { self.tale(context) }
    }

    fn view(&self, _: &Context) -> View {
        View::Diagram((self.replay.diagram)(self.step))
    }
}
