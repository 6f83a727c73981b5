//! The four searches side by side, as a live bar chart of the states expanded.

use std::time::Duration;

use super::pages::Pages;
use super::solving::{BETWEEN_SLICES, SLICE};
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::game::Game;
use crate::puzzle::{Solution, Solver, Status};
use crate::search::Algorithm;
use crate::view::{Bar, Hints, View, sentences};
use crate::words::Message;

enum Progress {
    Running(Box<dyn Solver<usize>>),
    /// The search itself is dropped, and its memory with it.
    Done(Solution<usize>),
}

struct Runner {
    algorithm: Algorithm,
    expanded: u64,
    progress: Progress,
}

impl Runner {
    fn solution(&self) -> Option<&Solution<usize>> {
        match &self.progress {
            Progress::Done(solution) => Some(solution),
            Progress::Running(_) => None,
        }
    }

    fn name(&self) -> Message {
        Message::verbatim(self.algorithm.label())
    }

    /// Its page of the results, given the best [`measure`] if that is known.
    fn placing(&self, game: &dyn Game, best: Option<usize>) -> Message {
        let message = match self.solution().map(|it| (it.status, &it.strategy)) {
            None | Some((Status::BudgetReached, _)) => Message::new("race-gave-up"),
            Some((Status::Impossible, _)) => Message::new("race-impossible"),
            Some((Status::Solved, moves)) => {
                let extra = best.map(|best| measure(game, moves).saturating_sub(best));
                let key = match extra {
                    None => "race-found",
                    Some(0) if game.has_costs() => "race-quickest",
                    Some(_) if game.has_costs() => "race-slower",
                    Some(0) => "race-shortest",
                    Some(_) => "race-longer",
                };
                let score = game.score(game.cost_with(moves));
                let message = Message::new(key).count(moves.len()).with("score", score);
                message.with("extra", extra.unwrap_or(0))
            }
        };
        message.with("search", self.name()).with("states", self.expanded)
    }
}

/// What the runners are compared by: the cost if moves differ in that, and otherwise the length.
fn measure(game: &dyn Game, moves: &[usize]) -> usize {
    if game.has_costs() { game.cost_with(moves) } else { moves.len() }
}

pub struct Race {
    game: Box<dyn Game>,
    runners: Vec<Runner>,
    /// `None` once all have finished.
    next: Option<Duration>,
}

impl Race {
    pub fn open(game: &dyn Game, context: &Context) -> Box<dyn Screen> {
        let runner = |&algorithm| Runner {
            algorithm,
            expanded: 0,
            progress: Progress::Running(game.search(algorithm)),
        };
        let runners = Algorithm::ALL.iter().map(runner).collect();
        Box::new(Self { game: game.duplicate(), runners, next: Some(context.now + BETWEEN_SLICES) })
    }

    fn results(&self, context: &mut Context) -> Box<dyn Screen> {
        let game = self.game.as_ref();
        let mut trusted = self.runners.iter().filter(|runner| game.is_trusted(runner.algorithm));
        let best = trusted.find_map(|runner| Some(measure(game, runner.solution()?.moves()?)));
        let pages = self.runners.iter().map(|runner| sentences([runner.placing(game, best)]));
        Pages::open("race-results", pages.collect(), context)
    }
}

impl Screen for Race {
    fn name(&self) -> &'static str {
        "race"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match gesture {
            Gesture::Back => Go::Back,
            _ if gesture.selects() && self.next.is_none() => Go::Open(self.results(context)),
            _ => Go::Stay,
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.next
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.next = None;
        for runner in &mut self.runners {
            let Progress::Running(search) = &mut runner.progress else { continue };
            // All get equal slices, which start small so that a short race can be seen.
            let solution = search.advance((2 + search.counters().tried / 12).min(SLICE / 4));
            runner.expanded = search.counters().expanded;
            match solution {
                Some(solution) => runner.progress = Progress::Done(solution),
                None => self.next = Some(context.now + BETWEEN_SLICES),
            }
        }
        Go::Stay
    }

    fn state(&self, _: bool) -> State {
        State::Race { has_finished: self.next.is_none() }
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        while *state == (State::Race { has_finished: true }) && self.next.is_some() {
            self.tick(context);
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View {
        let bar = |runner: &Runner| Bar {
            label: runner.name(),
            value: runner.expanded,
            is_complete: runner.solution().is_some_and(Solution::is_proved),
        };
        let hints = match self.next {
            Some(_) => Hints::default().back("hint-stop"),
            None => Hints::default().back("hint-back").select("hint-results"),
        };
        View::Chart {
            title: Message::new("race-title"),
            bars: self.runners.iter().map(bar).collect(),
            hints,
        }
    }
}
