//! The visitor makes the moves, through the same rules that the searches use.

use std::cell::Cell;
use std::rc::Rc;

use super::pages::Pages;
use super::solving::Solvable;
use super::tale::TaleScreen;
use crate::search::Outcome;
use crate::tale::language::{self, screen as say};
use crate::tale::{Telling, Verdict, words};
use crate::ui::draw::{self, At, Canvas, Font, Hints, List};
use crate::ui::gesture::Gesture;
use crate::ui::screen::{Context, Go, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice<M> {
    Move(M),
    Undo,
    Hint,
    Finish,
}

pub struct Play<P: Solvable> {
    puzzle: P,
    /// The fewest moves from the start, if there is a way and it was found.
    best: Option<usize>,
    state: P::State,
    /// The state before each move made.
    history: Vec<P::State>,
    /// Shared with a hint that is still being searched for, which points it at its move.
    pointed: Rc<Cell<Choice<P::Move>>>,
    /// Whether Back was pressed in the middle of a game, and the box is asking if that was meant.
    is_leaving: bool,
}

impl<P: Solvable> Play<P> {
    pub fn open(puzzle: &P, context: &mut Context) -> Box<dyn Screen> {
        let own = puzzle.clone();
        puzzle.solving(puzzle.start(), context, move |outcome, context| {
            let play = Self {
                puzzle: own.clone(),
                best: outcome.moves().map(<[_]>::len),
                state: own.start(),
                history: Vec::new(),
                is_leaving: false,
                pointed: Rc::new(Cell::new(
                    own.moves().first().map_or(Choice::Hint, |&step| Choice::Move(step)),
                )),
            };
            if own.is_goal(play.state) { play.result(context) } else { Box::new(play) }
        })
    }

    fn choices(&self) -> (Vec<Choice<P::Move>>, Vec<String>) {
        let named = |&step| Some((Choice::Move(step), self.puzzle.choice(self.state, step)?));
        let always =
            [(Choice::Undo, say::UNDO), (Choice::Hint, say::HINT), (Choice::Finish, say::FINISH)];
        self.puzzle
            .moves()
            .iter()
            .filter_map(named)
            .chain(always.map(|(choice, name)| (choice, name.into())))
            .unzip()
    }

    /// The highlight stays on a choice for as long as that is offered.
    fn list(&self, choices: &[Choice<P::Move>]) -> List {
        List {
            cursor: choices.iter().position(|&choice| choice == self.pointed.get()).unwrap_or(0),
        }
    }

    fn make(&mut self, step: P::Move, times: u32, is_repeat: bool, context: &Context) -> Go {
        for _ in 0..times {
            match self.puzzle.apply(self.state, step) {
                Ok(state) => self.history.push(std::mem::replace(&mut self.state, state)),
                Err(_) if is_repeat => break,
                Err(refusal) => {
                    return Go::Open(Pages::notice(
                        "refusal",
                        self.puzzle.refusal(refusal),
                        context,
                    ));
                }
            }
            if self.puzzle.is_goal(self.state) {
                return Go::Open(self.result(context));
            }
        }
        Go::Stay
    }

    fn undo(&mut self, times: u32, is_repeat: bool, context: &Context) -> Go {
        if self.history.is_empty() && !is_repeat {
            return Go::Open(Pages::notice("refusal", say::NOTHING_TO_UNDO, context));
        }
        for _ in 0..times {
            self.state = self.history.pop().unwrap_or(self.state);
        }
        Go::Stay
    }

    fn result(&self, context: &Context) -> Box<dyn Screen> {
        let made = self.history.len();
        let verdict = self
            .best
            .map_or_else(|| say::solved(made), |best| language::compare(&self.puzzle, made, best));
        Pages::open("result", [vec![words([verdict])], self.puzzle.proof()].concat(), context)
    }

    fn hint(&self, context: &mut Context) -> Box<dyn Screen> {
        let (puzzle, state, made, best) =
            (self.puzzle.clone(), self.state, self.history.len(), self.best);
        let pointed = Rc::clone(&self.pointed);
        self.puzzle.solving(state, context, move |outcome, context| {
            let moves = match outcome {
                Outcome::Solved(moves) => moves,
                Outcome::Impossible => return Pages::notice("hint", say::NO_WAY, context),
                Outcome::BudgetReached => return Pages::notice("hint", say::NO_HINT, context),
            };
            let possible = made + moves.len();
            let lost = best
                .filter(|&best| possible > best)
                .map(|best| say::out_of_reach(&puzzle.score(best), &puzzle.score(possible)));
            let advice = moves.first().map(|&step| {
                pointed.set(Choice::Move(step));
                let running = if P::BEAT == 1 {
                    moves.iter().take_while(|&&next| next == step).count()
                } else {
                    1
                };
                say::hint(&puzzle.choice(state, step).unwrap_or_default(), running)
            });
            Pages::open(
                "hint",
                lost.into_iter().chain(advice).map(|page| words([page])).collect(),
                context,
            )
        })
    }

    fn finish(&self, context: &mut Context) -> Box<dyn Screen> {
        let puzzle = self.puzzle.clone();
        let telling = Telling {
            state: self.state,
            played: self.history.len(),
            verdict: match self.best {
                _ if self.history.is_empty() => Verdict::Best,
                Some(best) => Verdict::Against(best),
                None => Verdict::Unproven,
            },
            every_move: context.settings.every_meal,
        };
        self.puzzle.solving(self.state, context, move |outcome, context| {
            TaleScreen::open(&puzzle, outcome, &telling, context)
        })
    }
}

impl<P: Solvable> Screen for Play<P> {
    fn name(&self) -> &'static str {
        if self.is_leaving { "leave" } else { "play" }
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        if std::mem::take(&mut self.is_leaving) {
            return if gesture == Gesture::Back { Go::Back } else { Go::Mute };
        }
        let (choices, _) = self.choices();
        let mut list = self.list(&choices);
        let repeats = match gesture {
            Gesture::Back => {
                self.is_leaving = !self.history.is_empty() && !self.puzzle.is_goal(self.state);
                return if self.is_leaving { Go::Mute } else { Go::Back };
            }
            Gesture::Step { up, repeats } => {
                list.step(up, repeats, choices.len());
                self.pointed.set(choices[list.cursor]);
                return Go::Stay;
            }
            Gesture::Select => 0,
            Gesture::Hold { repeats } => repeats,
        };
        // A long hold speeds up enough to eat through thousands.
        let times = 10_u32.pow((repeats / 30).min(2));
        match choices[list.cursor] {
            Choice::Undo => self.undo(times, repeats > 0, context),
            _ if self.puzzle.is_goal(self.state) => Go::Open(self.result(context)),
            // Repeating a crossing would only row the same load back.
            Choice::Move(_) if repeats > 0 && P::BEAT > 1 => Go::Stay,
            Choice::Move(step) => self.make(step, times, repeats > 0, context),
            Choice::Hint => Go::Open(self.hint(context)),
            Choice::Finish => Go::Open(self.finish(context)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        if self.is_leaving {
            canvas.text(Font::Bold, say::LEAVE_GAME, At::MIDDLE, canvas.height() / 2 - 12);
            return Hints { back: say::LEAVE, up_down: "", select: say::PLAY_ON }.draw(canvas);
        }
        let (choices, names) = self.choices();
        let scene = self.puzzle.scene(self.state);
        let (rows, bottom) = if canvas.is_tall() {
            draw::scene(canvas, &scene, 0);
            Hints {
                back: say::BACK,
                up_down: &say::moves_made(self.history.len()),
                select: say::GO,
            }
            .draw(canvas);
            if draw::scene_height(&scene) > 16 { (2, 54) } else { (3, 55) }
        } else {
            draw::compact_scene(canvas, &scene);
            (1, 32)
        };
        self.list(&choices).draw(canvas, &names, bottom - draw::px(rows) * List::ROW, rows);
    }
}
