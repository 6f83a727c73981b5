//! The four searches side by side, as a live bar chart of the states expanded.

use std::time::Duration;

use super::pages::Pages;
use super::solving::{BREATH, BUDGET, SLICE};
use crate::search::{Algorithm, Outcome, Puzzle, Search, shortest};
use crate::tale::language::screen as say;
use crate::tale::words;
use crate::ui::draw::{At, Canvas, Font, Hints, WIDTH, px, sprites};
use crate::ui::gesture::Gesture;
use crate::ui::screen::{Context, Go, Screen};

enum Progress<P: Puzzle> {
    Running(Box<Search<P>>),
    /// The search itself is dropped, and its memory with it.
    Done(Outcome<P::Move>),
}

struct Runner<P: Puzzle> {
    algorithm: Algorithm,
    expanded: u64,
    progress: Progress<P>,
}

pub struct Race<P: Puzzle> {
    runners: Vec<Runner<P>>,
    next: Option<Duration>,
}

impl<P: Puzzle + Clone + 'static> Race<P> {
    pub fn open(puzzle: &P, context: &Context) -> Box<dyn Screen> {
        let runner = |&algorithm| {
            let search = Search::new(puzzle.clone(), algorithm).with_budget(BUDGET);
            Runner { algorithm, expanded: 0, progress: Progress::Running(Box::new(search)) }
        };
        Box::new(Self {
            runners: Algorithm::ALL.iter().map(runner).collect(),
            next: Some(context.now + BREATH),
        })
    }

    fn finished(&self) -> impl Iterator<Item = (&Runner<P>, &Outcome<P::Move>)> {
        self.runners.iter().filter_map(|runner| match &runner.progress {
            Progress::Done(outcome) => Some((runner, outcome)),
            Progress::Running(_) => None,
        })
    }

    fn results(&self, context: &Context) -> Box<dyn Screen> {
        let best = shortest(self.finished().map(|(runner, outcome)| (runner.algorithm, outcome)));
        let pages = self.finished().map(|(runner, outcome)| {
            let name = say::algorithm(runner.algorithm);
            words([match outcome {
                Outcome::BudgetReached => say::retired(name, runner.expanded),
                _ => say::placing(name, runner.expanded, outcome.moves().map(<[_]>::len), best),
            }])
        });
        Pages::open("race-results", pages.collect(), context)
    }
}

impl<P: Puzzle + Clone + 'static> Screen for Race<P> {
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
        for runner in &mut self.runners {
            if let Progress::Running(search) = &mut runner.progress {
                // All get equal slices, which start small so that a short race can be seen.
                let outcome = search.advance((2 + search.counters().tried / 12).min(SLICE / 4));
                runner.expanded = search.counters().expanded;
                if let Some(outcome) = outcome {
                    runner.progress = Progress::Done(outcome);
                }
            }
        }
        self.next = (self.finished().count() < self.runners.len()).then_some(context.now + BREATH);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        const BAR: i32 = 28;
        // The short panel has its hints in a gutter.
        let (top, pitch, right) =
            if canvas.is_tall() { (16, 10, WIDTH) } else { (0, 8, WIDTH - 9) };
        let longest = u64::from((right - BAR - 38).unsigned_abs());
        if canvas.is_tall() {
            canvas.text(Font::Bold, say::EXPANDED, At::MIDDLE, 0);
        }
        let most = self.runners.iter().map(|runner| runner.expanded).max().unwrap_or(0).max(20);
        for (i, runner) in (0..).zip(&self.runners) {
            let y = top + pitch * i;
            let (name, count) = (say::algorithm(runner.algorithm), say::brief(runner.expanded));
            canvas.letters(Font::Small, name, At::Left(0), y);
            canvas.letters(Font::Small, &count, At::Right(right), y);
            canvas.caption(&format!("{name} {count}"), y);
            // A bar fills in when its search has an answer.
            let (from, to) = ((BAR, y + 1), (BAR + px(longest * runner.expanded / most), y + 6));
            match runner.progress {
                Progress::Running(_) | Progress::Done(Outcome::BudgetReached) => {
                    canvas.outline(from, to);
                }
                Progress::Done(_) => canvas.fill(from, to),
            }
        }
        if canvas.is_tall() {
            let (back, select) =
                if self.next.is_some() { (say::STOP, "") } else { (say::BACK, say::RESULTS) };
            Hints { back, up_down: "", select }.draw(canvas);
        } else {
            let icon = if self.next.is_some() { sprites::BACK } else { sprites::SELECT };
            canvas.sprite(icon, At::Right(WIDTH), 26);
        }
    }
}
