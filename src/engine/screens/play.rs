//! The visitor makes the moves, through the same rules that the searches use.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::pages::Pages;
use super::solving::{solve, solve_with};
use super::tale::TaleScreen;
use crate::engine::acting::Acting;
use crate::engine::cursor;
use crate::engine::description::Description;
use crate::engine::gesture::Gesture;
use crate::engine::screen::{Context, Go, Screen};
use crate::search::Outcome;
use crate::vocabulary::{
    Block, Effect, Game, Hints, List, Message, Passage, Picture, Solution, TaleOptions, Verdict,
    View, sentences,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Move(usize),
    Rules,
    Undo,
    Hint,
    Finish,
}

pub struct Play {
    game: Box<dyn Game>,
    /// The least cost from the start, if there is a way and it was found.
    best: Option<usize>,
    /// Shared with a hint that is still being searched for, which points it at its move.
    pointed: Rc<Cell<Choice>>,
    /// Whether Back was pressed in the middle of a game, and the box is asking if that was meant.
    is_leaving: bool,
    /// Of the last move.
    acting: Acting,
}

impl Play {
    /// A new game begins with its rules. One with moves already made goes on where it was.
    pub fn open(game: Box<dyn Game>, context: &mut Context) -> Box<dyn Screen> {
        let mut at_start = game.duplicate();
        for _ in 0..game.moves_made() {
            at_start.undo();
        }
        solve_with(
            at_start.solver(),
            game,
            context,
            move |game, Solution { outcome, .. }, context| {
                let best = outcome.moves().map(|moves| at_start.cost_with(moves));
                let pointed = Rc::new(Cell::new(Choice::Move(0)));
                let play =
                    Self { game, best, pointed, is_leaving: false, acting: Acting::default() };
                if play.game.moves_made() > 0 {
                    return Box::new(play);
                }
                if play.game.is_solved() {
                    return play.result(false, context);
                }
                Pages::open_before("rules", play.game.rules(), Some(Box::new(play)), context)
            },
        )
    }

    /// What is on offer, and as a list. The highlight stays on a choice for as long as that is offered.
    fn choices(&self) -> (Vec<Choice>, List) {
        let (mut choices, mut labels) = (Vec::new(), Vec::new());
        for (step, label) in self.game.choices() {
            choices.push(Choice::Move(step));
            labels.push(label);
        }
        choices.extend([Choice::Rules, Choice::Undo, Choice::Hint, Choice::Finish]);
        labels.extend(["play-rules", "play-undo", "play-hint", "play-finish"].map(Message::new));
        let selected = choices.iter().position(|&choice| choice == self.pointed.get()).unwrap_or(0);
        (choices, List { labels, selected })
    }

    fn make(&mut self, step: usize, repeats: u32, context: &mut Context) -> Go {
        if repeats > 0 && !self.game.moves_repeat() {
            return Go::Stay;
        }
        for _ in 0..moves_per_repeat(repeats) {
            match self.game.play(step) {
                Ok(()) if self.game.is_solved() => return Go::Open(self.result(true, context)),
                Ok(()) => {}
                Err(_) if repeats > 0 => break,
                Err(refusal) => return refuse(refusal, context),
            }
        }
        // A hold makes its moves too fast to act.
        if let Some(scene) = self.game.move_scene().filter(|_| repeats == 0) {
            self.acting = Acting::begin(&[Block::Scene(scene)], context);
        }
        Go::Stay
    }

    fn undo(&mut self, repeats: u32, context: &mut Context) -> Go {
        if self.game.moves_made() == 0 && repeats == 0 {
            return refuse(sentences([Message::new("play-nothing-to-undo")]), context);
        }
        for _ in 0..moves_per_repeat(repeats) {
            self.game.undo();
        }
        Go::Stay
    }

    /// The verdict, with a celebration if nobody can do better, and then the proof.
    fn result(&self, acts_last_move: bool, context: &mut Context) -> Box<dyn Screen> {
        let mut pages = Vec::new();
        if let Some(scene) =
            self.game.move_scene().filter(|_| acts_last_move && context.settings.animate)
        {
            pages.push(vec![Block::Scene(scene)]);
        }
        let mut verdict = sentences([match self.best {
            Some(best) => self.game.compare_with_best(best),
            None => Message::new("result-solved").count(self.game.moves_made()),
        }]);
        if self.best.is_none_or(|best| self.game.cost_with(&[]) <= best) {
            verdict.insert(0, Block::Scene(Picture::Cheer(self.game.emblem()).uncaptioned()));
        }
        pages.push(verdict);
        pages.extend(self.game.proof());
        Pages::open("result", pages, context)
    }

    fn hint(&self, context: &mut Context) -> Box<dyn Screen> {
        let (best, pointed) = (self.best, Rc::clone(&self.pointed));
        solve(self.game.duplicate(), context, move |game, Solution { outcome, .. }, context| {
            if let Some(&[step, ..]) = outcome.moves() {
                pointed.set(Choice::Move(step));
            }
            let pages =
                advice(game.as_ref(), &outcome, best).into_iter().map(|page| sentences([page]));
            Pages::open("hint", pages.collect(), context)
        })
    }

    fn finish(&self, context: &mut Context) -> Box<dyn Screen> {
        let verdict = match self.best {
            _ if self.game.moves_made() == 0 => Verdict::Best,
            Some(best) => Verdict::Against(best),
            None => Verdict::Unproven,
        };
        let every_move = context.settings.every_meal;
        let options = TaleOptions { verdict, every_move, ..TaleOptions::default() };
        TaleScreen::solve_and_open(self.game.duplicate(), options, context)
    }
}

fn refuse(why: Passage, context: &mut Context) -> Go {
    context.narrator.play(Effect::Refusal);
    Go::Open(Pages::open("refusal", vec![why], context))
}

/// A long hold speeds up enough to get through thousands of moves.
fn moves_per_repeat(repeats: u32) -> u32 {
    match repeats {
        0..30 => 1,
        30..60 => 10,
        _ => 100,
    }
}

/// The pages of a hint, given the best way on from here.
fn advice(game: &dyn Game, outcome: &Outcome<usize>, best: Option<usize>) -> Vec<Message> {
    let moves = match outcome {
        Outcome::Solved(moves) => moves,
        Outcome::Impossible => return vec![Message::new("advice-no-way")],
        Outcome::BudgetReached => return vec![Message::new("advice-too-big")],
    };
    let mut pages = Vec::new();
    let possible = game.cost_with(moves);
    if let Some(best) = best.filter(|&best| possible > best) {
        let regret = Message::new("advice-out-of-reach");
        pages.push(regret.with("best", game.score(best)).with("possible", game.score(possible)));
    }
    if let Some((step, name)) =
        game.choices().into_iter().find(|(step, _)| moves.first() == Some(step))
    {
        let running = moves.iter().take_while(|&&next| next == step).count();
        let times = if game.moves_repeat() { running } else { 1 };
        pages.push(Message::new("advice-move").with("move", name).count(times));
    }
    pages
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        if self.is_leaving { "leave" } else { "play" }
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        self.acting.cut_short();
        if std::mem::take(&mut self.is_leaving) {
            return if gesture == Gesture::Back { Go::Back } else { Go::Mute };
        }
        let (choices, list) = self.choices();
        let repeats = match gesture {
            Gesture::Back => {
                self.is_leaving = self.game.moves_made() > 0 && !self.game.is_solved();
                return if self.is_leaving { Go::Mute } else { Go::Back };
            }
            Gesture::Step { up, repeats } => {
                self.pointed.set(choices[cursor::step(list.selected, choices.len(), up, repeats)]);
                return Go::Stay;
            }
            Gesture::Select => 0,
            Gesture::Hold { repeats } => repeats,
        };
        match choices[list.selected] {
            Choice::Undo => self.undo(repeats, context),
            Choice::Rules => Go::Open(Pages::open("rules", self.game.rules(), context)),
            _ if self.game.is_solved() => Go::Open(self.result(false, context)),
            Choice::Move(step) => self.make(step, repeats, context),
            Choice::Hint => Go::Open(self.hint(context)),
            Choice::Finish => Go::Open(self.finish(context)),
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.acting.deadline()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.acting.advance(context.now);
        Go::Stay
    }

    fn describe(&self, description: &mut Description, _: bool, _: &Context) {
        description.moves = self.game.history();
    }

    fn view(&self, _: &Context) -> View {
        if self.is_leaving {
            let hints = Hints::default().back("hint-leave").select("hint-play-on");
            return View::Question { text: Message::new("play-leave"), hints };
        }
        let progress = match self.game.moves_made() {
            0 => Message::new("hint-pick"),
            made => Message::new("moves").count(made),
        };
        let hints = Hints::default().back("hint-back").up_down(progress).select("hint-go");
        let acted = self.game.move_scene().filter(|_| self.acting.is_running());
        let frame = acted.as_ref().map(|_| self.acting.frame());
        View::Board {
            scene: acted.unwrap_or_else(|| self.game.scene()),
            frame,
            list: self.choices().1,
            hints,
        }
    }
}
