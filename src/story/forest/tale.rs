//! A forest's tale, put together from its opening, its middle and its ending.

use std::rc::Rc;

use super::beats::{self, Beats};
use super::insight::{self, Idea, Insight};
use super::story::ForestStory;
use super::teller::{Detail, Teller};
use super::{ending, life, turning_points, wording};
use crate::puzzle::forest::meal::Meal;
use crate::puzzle::{Herds, Solution, Status};
use crate::search::Puzzle;
use crate::story::dice::Dice;
use crate::story::hero::{self, Hero};
use crate::story::middle::Middle;
use crate::story::narration::{self, Remarks};
use crate::story::plot::Plot;
use crate::story::route::Route;
use crate::story::shape;
use crate::view::{Block, Tale, TaleOptions, Title};
use crate::words::Words;

/// Of a tale with a plot, unless it tells every move.
pub const MOST_WORDS: usize = 350;

/// The ways to tell a strategy, each shorter than the one before.
const SHORTER: [Detail; 8] = [
    Detail::Brief,
    Detail::Runs(usize::MAX),
    Detail::Runs(16),
    Detail::Runs(12),
    Detail::Runs(8),
    Detail::Runs(5),
    Detail::Runs(2),
    Detail::Runs(0),
];

/// So many episodes never fit into [`MOST_WORDS`], so no hero is looked for in them.
const TOO_MANY_EPISODES: usize = 50;

pub fn tell(
    forest: &ForestStory,
    from: Herds,
    mut solution: Solution<Meal>,
    options: TaleOptions,
    words: &Words,
) -> Tale {
    let meals = std::mem::take(&mut solution.strategy);
    let route = Rc::new(Route::new(forest.clone(), from, meals));
    let has_plot = solution.status != Status::BudgetReached && words.has_plot;
    let insight = (has_plot && !route.moves.is_empty()).then(|| insight::find(&route));
    let dice = Dice::new(forest.counts(forest.start()), options.telling);
    let draft = Draft { route, insight, solution, dice, options };
    if !has_plot {
        return draft.tale(Detail::Plain);
    }
    let mut tale = draft.tale(Detail::Full);
    for detail in SHORTER {
        if options.every_move || fits(&tale, words) {
            break;
        }
        tale = draft.tale(detail);
    }
    tale
}

fn fits(tale: &Tale, words: &Words) -> bool {
    let mut count = 0;
    tale.passages().all(|passage| {
        count += words.word_count(&passage);
        count <= MOST_WORDS
    })
}

/// What every way to tell one strategy has in common.
struct Draft {
    route: Rc<Route<ForestStory>>,
    insight: Option<Insight>,
    /// Its strategy is in the route.
    solution: Solution<Meal>,
    dice: Dice,
    options: TaleOptions,
}

impl Draft {
    fn tale(&self, detail: Detail) -> Tale {
        let (route, dice, options) = (Rc::clone(&self.route), self.dice, self.options);
        let forest = &self.route.puzzle;
        let (plot, remarks) = self.plot(detail);
        let is_hopeless = self.insight.is_some() && plot.episodes.len() > TOO_MANY_EPISODES;
        let life = match detail {
            _ if !forest.only_devours() => life::without_meals(&route),
            Detail::Runs(_) => life::without_meals(&route),
            _ if is_hopeless && !options.every_move => None,
            _ => life::find(&route, &plot, dice),
        };
        let hero = match &life {
            Some(life) => Some(Hero::new(&forest.kinds[life.first_kind], dice)),
            None => (detail != Detail::Plain).then(|| Hero::new(&hero::visitor(), dice)),
        };
        let shapes =
            if forest.only_devours() { &shape::OF_FORESTS[..] } else { &shape::OF_MEETINGS };
        let has_a_shape =
            self.insight.is_some() || !forest.only_devours() && detail != Detail::Plain;
        let shape = has_a_shape.then_some(&shapes[dice.in_turn(shapes.len())]);
        let teller = Teller { route, remarks, life, hero, shape, detail, dice, options };

        let cast = forest.kinds.iter().take(3).map(|kind| kind.figure).collect();
        let title = Title { name: forest.cover.title.clone(), cast };
        let mut beginning = vec![vec![Block::Title(title)], teller.opening()];
        let middle = if let Some(insight) = &self.insight
            && let Some(beats) = Beats::of(&teller)
        {
            beats.middle(plot, insight)
        } else {
            if self.solution.status != Status::Impossible {
                beginning.extend(beats::nothing_to_do(&teller));
            }
            Middle::new(plot, options.every_move)
        };
        let ending = match self.solution.status {
            Status::Solved => ending::tell(&teller, &self.solution),
            Status::Impossible => ending::impossible(&teller),
            Status::BudgetReached => narration::gave_up(),
        };
        let tale = middle
            .between(beginning, ending, move |episode, number| teller.episode(episode, number));
        let forest = forest.clone();
        tale.reworded(move |words| wording::reword(&forest, words))
    }

    /// The meals of the temptation's place, of the idea and the last are never folded away.
    fn plot(&self, detail: Detail) -> (Plot, Remarks) {
        let (route, moves) = (&self.route, &self.route.moves);
        let Some(insight) = &self.insight else {
            let mut plot = Plot::new(moves, 1);
            let remarks = turning_points::find(route, &mut plot, None, self.dice);
            return (plot, remarks);
        };
        let mut alone = Vec::from_iter(insight.temptation.as_ref().map(|it| it.place));
        alone.extend([insight.place, moves.len() - 1]);
        alone.dedup();
        let mut plot = Plot::in_runs(moves, &alone);
        match detail {
            Detail::Runs(most) => plot.keep_runs(most),
            _ => plot.lead_into_runs(moves),
        }
        if detail != Detail::Full {
            return (plot, Remarks::default());
        }
        let made_anew = matches!(insight.idea, Idea::Anew { .. }).then_some(insight.place);
        let remarks = turning_points::find(route, &mut plot, made_anew, self.dice);
        (plot, remarks)
    }
}
