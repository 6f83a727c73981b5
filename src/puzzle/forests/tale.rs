//! A forest's tale, put together from its opening, its middle and its ending.

use super::rules::{Forest, Herds, Meal};
use super::teller::Teller;
use super::{ending, life, turning_points};
use crate::puzzle::telling::dice::Dice;
use crate::puzzle::telling::narration;
use crate::puzzle::telling::plot::{Episodes, Plot};
use crate::puzzle::telling::route::Route;
use crate::search::{Outcome, Puzzle};
use crate::vocabulary::{Block, Solution, Tale, TaleOptions, Title};

pub fn tell(forest: &Forest, from: Herds, solution: Solution<Meal>, options: TaleOptions) -> Tale {
    let dice = Dice::new(forest.counts(forest.start()), options.telling);
    // Every meal costs an animal, so no forest is impossible.
    let is_solved = solution.outcome.moves().is_some();
    let meals = if let Outcome::Solved(meals) = solution.outcome { meals } else { Vec::new() };
    let mut plot = Plot::new(&meals, 1);
    let route = Route::new(forest.clone(), from, meals);
    let remarks = turning_points::find(&route, &mut plot, dice);
    let life = life::find(&route, &plot, dice);
    let episodes = Episodes::new(plot, options.every_move);
    let teller = Teller { route, episodes, remarks, life, dice, options };

    let cast = forest.kinds.iter().take(3).map(|kind| kind.figure).collect();
    let title = Title { name: forest.cover.title.clone(), cast };
    Tale {
        beginning: vec![vec![Block::Title(title)], teller.opening()],
        ending: if is_solved {
            ending::tell(&teller, &solution.ties)
        } else {
            narration::gave_up()
        },
        middle_length: teller.episodes.len(),
        middle: Box::new(move |number| teller.episode(number)),
    }
}
