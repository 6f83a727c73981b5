//! Finds an answer a slice at a time, and shows progress if one slice is not enough.

use std::time::Duration;

use crate::puzzle::ferry::Ferry;
use crate::puzzle::forest::{Forest, Meal, solve};
use crate::puzzle::river::River;
use crate::search::{Algorithm, Outcome, Search};
use crate::tale::Story;
use crate::tale::language::screen as say;
use crate::ui::draw::{At, Canvas, Font, Hints, WIDTH, px};
use crate::ui::gesture::Gesture;
use crate::ui::screen::{Context, Go, Screen};

/// The most moves that one search on the panel may try. Four at once fit a Pi with 512 MB.
pub const BUDGET: u64 = 2_000_000;

/// The most moves tried between two looks at the buttons.
pub const SLICE: u64 = 40_000;

pub const BREATH: Duration = Duration::from_millis(50);

/// A puzzle that the box can find the best moves for.
pub trait Solvable: Story {
    /// The screen that `then` makes of the best way on from a state, or one that leads to it.
    fn solving(
        &self,
        from: Self::State,
        context: &mut Context,
        then: impl Fn(Outcome<Self::Move>, &mut Context) -> Box<dyn Screen> + 'static,
    ) -> Box<dyn Screen> {
        let mut search =
            Search::from_state(self.clone(), from, Algorithm::AStar).with_budget(BUDGET);
        match search.advance(SLICE) {
            Some(outcome) => then(outcome, context),
            None => Box::new(Solving { search, then, next: context.now + BREATH }),
        }
    }
}

impl Solvable for Ferry {}

impl Solvable for River {}

impl Solvable for Forest {
    fn solving(
        &self,
        from: Self,
        context: &mut Context,
        then: impl Fn(Outcome<Meal>, &mut Context) -> Box<dyn Screen> + 'static,
    ) -> Box<dyn Screen> {
        then(Outcome::Solved(solve(from).strategy), context)
    }
}

struct Solving<P: Story, F> {
    search: Search<P>,
    then: F,
    next: Duration,
}

impl<P: Story, F: Fn(Outcome<P::Move>, &mut Context) -> Box<dyn Screen>> Screen for Solving<P, F> {
    fn name(&self) -> &'static str {
        "searching"
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut Context) -> Go {
        if gesture == Gesture::Back { Go::Back } else { Go::Stay }
    }

    fn deadline(&self) -> Option<Duration> {
        Some(self.next)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.next = context.now + BREATH;
        self.search
            .advance(SLICE)
            .map_or(Go::Stay, |outcome| Go::Replace((self.then)(outcome, context)))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let tried = self.search.counters().tried;
        let (words, bar) = if canvas.is_tall() { (22, 37) } else { (1, 14) };
        if canvas.is_tall() {
            canvas.text(Font::Bold, say::THINKING, At::MIDDLE, 1);
        }
        canvas.text(Font::Body, &say::tried(tried), At::MIDDLE, words);
        canvas.outline((8, bar), (WIDTH - 9, bar + 6));
        canvas.fill((10, bar + 2), (10 + px(107 * tried / BUDGET), bar + 4));
        Hints { back: say::STOP, up_down: "", select: "" }.draw(canvas);
    }
}
