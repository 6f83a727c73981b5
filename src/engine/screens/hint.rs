//! Finds the best move from where a game stands, and points at it.

use std::cell::RefCell;
use std::rc::Rc;

use super::pages::Pages;
use super::solving::{SLICE, solve_with};
use crate::engine::hand::{Hand, Pick, Tool};
use crate::engine::screen::{Context, Go};
use crate::game::Game;
use crate::puzzle::{Solution, Status};
use crate::view::{Block, Effect, Example, Figure, Passage, Picture, sentences};
use crate::words::Message;

/// `best` is the least cost from the start. A hint has pages only if the picture cannot say it all.
pub fn give(
    game: &dyn Game,
    best: Option<usize>,
    hand: &Rc<RefCell<Hand>>,
    context: &mut Context,
) -> Go {
    let mut solver = game.solver();
    let Some(solution) = solver.advance(SLICE) else {
        let hand = Rc::clone(hand);
        return Go::Open(solve_with(
            solver,
            game.duplicate(),
            context,
            move |game, solution, context| {
                let page = advise(game.as_ref(), &solution, best, &mut hand.borrow_mut());
                Pages::open("hint", vec![page], context)
            },
        ));
    };
    let hand = &mut hand.borrow_mut();
    let page = advise(game, &solution, best, hand);
    if hand.advice.is_some() && context.ruler().has_pixels() {
        context.narrator.play(Effect::Idea);
        return Go::Mute;
    }
    Go::Open(Pages::open("hint", vec![page], context))
}

/// Points the hand at the best way on, and says so. If the best result has slipped out of reach, it
/// points at Undo, and goes on only if it is asked again with no Undo in between.
fn advise(
    game: &dyn Game,
    solution: &Solution<usize>,
    best: Option<usize>,
    hand: &mut Hand,
) -> Passage {
    let pointing_at_undo = |hand: &mut Hand, regret| {
        (hand.advice, hand.pointed) = (None, Some(Pick::Tool(Tool::Undo)));
        let undo = Example { right: vec![Figure("go-back").into()], ..Example::default() };
        vec![Block::Scene(Picture::Example(undo).uncaptioned()), Block::Words(regret)]
    };
    let moves = match solution.status {
        Status::Solved => &solution.strategy,
        Status::Impossible if best.is_some() => {
            return pointing_at_undo(hand, Message::new("advice-dead-end"));
        }
        Status::Impossible => return sentences([Message::new("advice-no-way")]),
        Status::BudgetReached => return sentences([Message::new("advice-too-big")]),
    };
    let possible = game.cost_with(moves);
    if let Some(best) = best.filter(|&best| possible > best)
        && hand.settled_for.replace(possible) != Some(possible)
    {
        let regret = Message::new("advice-out-of-reach").with("best", game.score(best));
        return pointing_at_undo(hand, regret.with("possible", game.score(possible)));
    }
    let Some(&step) = moves.first() else { return Passage::new() };
    let running = moves.iter().take_while(|&&next| next == step).count();
    hand.advice = Some((step, if game.moves_repeat() { running } else { 1 }));
    hand.move_on(game, &[]);
    sentences(hand.advice_in_words(game))
}
