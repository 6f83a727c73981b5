//! The first two steps of a hint: a question that leads to the idea, and then who should move.

use std::cell::RefCell;
use std::rc::Rc;

use super::pages::Pages;
use super::solving::{SLICE, solve_with};
use crate::engine::guide;
use crate::engine::hand::{Advice, Hand, Pick, Tool};
use crate::engine::screen::{Context, Go};
use crate::game::{Game, Mender};
use crate::puzzle::{Solution, Solver, Status};
use crate::view::{Effect, Passage, Sign, sentences};
use crate::words::Message;

/// `best` is the least cost from the start.
pub fn give(
    game: &dyn Game,
    best: Option<usize>,
    hand: &Rc<RefCell<Hand>>,
    context: &mut Context,
) -> Go {
    let mut solver: Box<dyn Solver<usize>> = match best {
        Some(best) => Box::new(Mender::new(game, best)),
        None => game.solver(),
    };
    let (hand, is_from_the_start) = (Rc::clone(hand), best.is_some());
    let advise = move |game: &dyn Game, mut solution: Solution<usize>, context: &Context| {
        let mut kept = game.moves_made();
        if is_from_the_start {
            kept = game.moves_along(&solution.strategy);
            solution.strategy.drain(..kept);
        }
        advise(game, kept, &solution, &mut hand.borrow_mut(), context)
    };
    let Some(solution) = solver.advance(SLICE) else {
        let then = move |game: Box<dyn Game>, solution, context: &mut Context| {
            let (Said::OnAPage(page) | Said::InThePicture(page)) =
                advise(game.as_ref(), solution, context);
            Pages::open("hint", vec![page], context)
        };
        return Go::Open(solve_with(solver, game.duplicate(), context, then));
    };
    context.narrator.play(Effect::Idea);
    match advise(game, solution, context) {
        Said::InThePicture(_) if context.ruler().has_pixels() => Go::Mute,
        Said::InThePicture(page) | Said::OnAPage(page) => {
            Go::Open(Pages::open("hint", vec![page], context))
        }
    }
}

enum Said {
    OnAPage(Passage),
    /// The marker can say all that this page does.
    InThePicture(Passage),
}

/// `solution` is the best way on from the first `kept` moves. Any later move was a wrong turn.
fn advise(
    game: &dyn Game,
    kept: usize,
    solution: &Solution<usize>,
    hand: &mut Hand,
    context: &Context,
) -> Said {
    match solution.status {
        Status::Solved => {}
        Status::Impossible => return Said::OnAPage(sentences([Message::new("advice-no-way")])),
        Status::BudgetReached => return Said::OnAPage(sentences([Message::new("advice-too-big")])),
    }
    let mut there = game.duplicate();
    there.rewind(kept);
    let can_be_told = solution.is_proved() && context.words().has_plot;
    let thought = can_be_told.then(|| there.thought(solution.clone())).flatten();
    if let Some(thought) = thought.as_ref().filter(|_| !hand.was_asked) {
        hand.was_asked = true;
        return Said::OnAPage(guide::thinks(game, thought, thought.question.clone()));
    }
    hand.had_help = true;
    if kept < game.moves_made() {
        (hand.advice, hand.pointed) = (Some(Advice::Undo(kept)), Some(Pick::Tool(Tool::Undo)));
        let regret = Message::new("advice-undo").count(game.moves_made() - kept);
        return Said::OnAPage(guide::says(game, Sign::Picture("go-back"), [regret]));
    }
    hand.advise(game, &solution.strategy);
    let advice = hand.advice_in_words(game);
    match thought.filter(|thought| thought.place == 0) {
        Some(thought) => Said::OnAPage(guide::thinks(
            game,
            &thought,
            [thought.because.clone()].into_iter().chain(advice),
        )),
        None => Said::InThePicture(sentences(advice)),
    }
}
