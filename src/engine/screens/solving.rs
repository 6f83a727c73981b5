//! Finds an answer a slice at a time.

use std::time::Duration;

use crate::engine::bookmark::Bookmark;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::game::Game;
use crate::puzzle::{SEARCH_BUDGET, Solution, Solver};
use crate::view::{Hints, View};
use crate::words::Message;

/// The most moves tried between two looks at the buttons.
pub const SLICE: u64 = 40_000;

pub const BETWEEN_SLICES: Duration = Duration::from_millis(50);

/// Makes the screen that shows a solution.
type Then = dyn FnOnce(Box<dyn Game>, Solution<usize>, &mut Context) -> Box<dyn Screen>;

/// Solves from the game's present state, showing progress if that takes more than one slice.
pub fn solve(
    game: Box<dyn Game>,
    context: &mut Context,
    then: impl FnOnce(Box<dyn Game>, Solution<usize>, &mut Context) -> Box<dyn Screen> + 'static,
) -> Box<dyn Screen> {
    solve_with(game.solver(), game, context, then)
}

/// The same with a solver that may start from another state of the game.
pub fn solve_with(
    mut solver: Box<dyn Solver<usize>>,
    game: Box<dyn Game>,
    context: &mut Context,
    then: impl FnOnce(Box<dyn Game>, Solution<usize>, &mut Context) -> Box<dyn Screen> + 'static,
) -> Box<dyn Screen> {
    match solver.advance(SLICE) {
        Some(solution) => then(game, solution, context),
        None => Box::new(Solving {
            solver,
            waiting: Some((game, Box::new(then))),
            next: context.now + BETWEEN_SLICES,
        }),
    }
}

struct Solving {
    solver: Box<dyn Solver<usize>>,
    /// Taken when the solution is known.
    waiting: Option<(Box<dyn Game>, Box<Then>)>,
    next: Duration,
}

impl Screen for Solving {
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
        self.next = context.now + BETWEEN_SLICES;
        if let Some(solution) = self.solver.advance(SLICE)
            && let Some((game, then)) = self.waiting.take()
        {
            return Go::Replace(then(game, solution, context));
        }
        Go::Stay
    }

    fn describe(&self, bookmark: &mut Bookmark, _: bool, _: &Context) {
        // A result's tale starts from the beginning, and the game below keeps its moves.
        if let Some((game, _)) = self.waiting.as_ref().filter(|(game, _)| game.moves_made() > 0) {
            bookmark.moves = game.history();
        }
    }

    fn state(&self, _: bool) -> State {
        State::Waiting
    }

    fn view(&self, _: &Context) -> View {
        let tried = self.solver.counters().tried;
        View::Progress {
            title: Message::new("thinking"),
            label: Message::new("thinking-tried").count(tried),
            done: tried,
            total: SEARCH_BUDGET,
            hints: Hints::default().back("hint-stop"),
        }
    }
}
