//! Finds the best move from where a game stands, and points at it.

use std::cell::RefCell;
use std::rc::Rc;

use super::hand::Hand;
use super::pages::Pages;
use super::solving::{SLICE, solve_with};
use crate::engine::screen::{Context, Go};
use crate::search::Outcome;
use crate::vocabulary::{Effect, Game, Message, Passage, sentences};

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
                let pages = advise(game.as_ref(), &solution.outcome, best, &mut hand.borrow_mut());
                Pages::open("hint", pages, context)
            },
        ));
    };
    let hand = &mut hand.borrow_mut();
    let mut pages = advise(game, &solution.outcome, best, hand);
    if hand.advice.is_some() && context.ruler().has_pixels() {
        pages.pop();
    }
    if pages.is_empty() {
        context.narrator.play(Effect::Idea);
        return Go::Mute;
    }
    Go::Open(Pages::open("hint", pages, context))
}

/// Points the hand at the best way on. Returns the pages that say so, of which the last names the move.
fn advise(
    game: &dyn Game,
    outcome: &Outcome<usize>,
    best: Option<usize>,
    hand: &mut Hand,
) -> Vec<Passage> {
    let moves = match outcome {
        Outcome::Solved(moves) => moves,
        Outcome::Impossible => return vec![sentences([Message::new("advice-no-way")])],
        Outcome::BudgetReached => return vec![sentences([Message::new("advice-too-big")])],
    };
    let mut pages = Vec::new();
    let possible = game.cost_with(moves);
    if let Some(best) = best.filter(|&best| possible > best)
        && hand.settled_for.replace(possible) != Some(possible)
    {
        let regret = Message::new("advice-out-of-reach").with("best", game.score(best));
        pages.push(sentences([regret.with("possible", game.score(possible))]));
    }
    if let Some((step, name)) =
        game.choices().into_iter().find(|(step, _)| moves.first() == Some(step))
    {
        let running = moves.iter().take_while(|&&next| next == step).count();
        let times = if game.moves_repeat() { running } else { 1 };
        let advice = Message::new("advice-move").with("move", name).count(times);
        hand.advice = Some((step, advice.clone()));
        hand.move_on(game, &[]);
        pages.push(sentences([advice]));
    }
    pages
}
