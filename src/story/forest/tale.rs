//! A forest's tale, put together from its opening, its middle and its ending.

use std::rc::Rc;

use super::story::ForestStory;
use super::teller::Teller;
use super::{because, ending, opening, turning_point, wording};
use crate::puzzle::forest::idea::Idea;
use crate::puzzle::forest::meal::Meal;
use crate::puzzle::{Herds, Solution, Status};
use crate::search::Puzzle;
use crate::story::dice::Dice;
use crate::story::episodes::Episodes;
use crate::story::middle::Middle;
use crate::story::narration;
use crate::story::plot::{self, Plot};
use crate::story::route::Route;
use crate::story::shape::Place;
use crate::view::{Block, Outline, Question, Tale, TaleOptions, Title, Verdict};
use crate::words::Words;

/// Of a tale with a plot, beyond its rules, unless it tells every move.
pub const MOST_WORDS: usize = 350;

/// The hero is one of these, and so is never in the forest's own list of meals.
const WATCHERS: [&str; 4] = ["mouse", "squirrel", "hedgehog", "badger"];

/// How much a tale says of its meals.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Full,
    /// Each run is one sentence, and at most so many runs are told.
    Runs(usize),
    /// The same, with no refrain, and no trait for the second character.
    Brief(usize),
}

/// The ways to tell a strategy, each shorter than the one before.
#[rustfmt::skip]
const SHORTER: [Detail; 8] = [
    Detail::Runs(usize::MAX), Detail::Brief(usize::MAX), Detail::Brief(12), Detail::Brief(8),
    Detail::Brief(5), Detail::Brief(3), Detail::Brief(1), Detail::Brief(0),
];

pub fn tell(
    forest: &ForestStory,
    from: Herds,
    mut solution: Solution<Meal>,
    options: TaleOptions,
    words: &Words,
) -> Tale {
    let is_idle = solution.status == Status::Solved && solution.strategy.is_empty();
    let has_plot = words.has_plot
        && solution.status != Status::BudgetReached
        && (!is_idle || forest.only_devours() && options.played == 0);
    let is_best = has_plot && options.verdict == Verdict::Best && solution.is_proved();
    let idea = is_best.then(|| because::idea(forest, from, &solution)).flatten();
    let route = Rc::new(Route::new(forest.clone(), from, std::mem::take(&mut solution.strategy)));
    let dice = Dice::new(forest.counts(forest.start()), options.telling);
    let draft = Draft { route, solution, idea, has_plot, dice, options };
    let mut tale = draft.tale(Detail::Full);
    for detail in SHORTER {
        if !has_plot || options.every_move || fits(&tale, words) {
            break;
        }
        tale = draft.tale(detail);
    }
    tale
}

fn fits(tale: &Tale, words: &Words) -> bool {
    let question = tale.outline.as_ref().and_then(|it| it.question.as_ref());
    let mut count =
        words.word_count(&question.map(Question::unanswered).unwrap_or_default().concat());
    tale.passages().enumerate().filter(|&(number, _)| number != opening::RULES).all(
        |(_, passage)| {
            count += words.word_count(&passage);
            count <= MOST_WORDS
        },
    )
}

/// What every way to tell one strategy has in common.
struct Draft {
    route: Rc<Route<ForestStory>>,
    /// Its strategy is in the route.
    solution: Solution<Meal>,
    idea: Option<Idea>,
    has_plot: bool,
    dice: Dice,
    options: TaleOptions,
}

impl Draft {
    fn tale(&self, detail: Detail) -> Tale {
        let (route, dice, options) = (Rc::clone(&self.route), self.dice, self.options);
        let (forest, episodes) = (&self.route.puzzle, self.episodes(detail));
        let plot = self.has_plot.then(|| {
            let staged = options.staging.map(|it| it.outsider);
            let watchers = &WATCHERS[dice.in_turn(WATCHERS.len())..];
            let hero = plot::outsider(&[staged.as_slice(), watchers].concat(), &forest.kinds);
            Plot::new(Place::Wood, hero, &episodes.starts(), dice, options.staging)
        });
        let teller = Teller { route, plot, dice, options };

        let cast = forest.kinds.iter().take(3).map(|kind| kind.figure).collect();
        let at_first = teller.script_with(0, 0);
        let title = Title {
            name: forest.cover.title.clone(),
            cast,
            company: at_first.company(),
            scenery: at_first.scenery,
        };
        let is_idle = self.solution.status == Status::Solved && episodes.list.is_empty();
        let beginning = [vec![vec![Block::Title(title)]], opening::tell(&teller, is_idle)].concat();
        let ending = match self.solution.status {
            Status::Solved => ending::tell(&teller, &self.solution),
            Status::Impossible => ending::impossible(&teller),
            Status::BudgetReached => narration::gave_up(teller.script(0)),
        };
        let (middle, outline) = self.middle(&teller, episodes, !matches!(detail, Detail::Brief(_)));
        let tale = middle
            .between(beginning, ending, move |episode, number| teller.episode(episode, number));
        let forest = forest.clone();
        Tale { outline, ..tale }.reworded(move |words| wording::reword(&forest, words))
    }

    /// The idea's meal and the last are never folded away.
    fn episodes(&self, detail: Detail) -> Episodes {
        let moves = &self.route.moves;
        if !self.has_plot || moves.is_empty() {
            let mut episodes = Episodes::new(moves, 1);
            episodes.tell_last_cycle();
            episodes.separate_moves();
            return episodes;
        }
        let mut alone = Vec::from_iter(self.idea.map(|idea| idea.place));
        alone.push(moves.len() - 1);
        alone.dedup();
        let mut episodes = Episodes::in_runs(moves, &alone);
        match detail {
            Detail::Full => episodes.lead_into_runs(moves),
            Detail::Runs(most) | Detail::Brief(most) => episodes.keep_runs(most),
        }
        episodes
    }

    fn middle(
        &self,
        teller: &Teller,
        episodes: Episodes,
        has_room: bool,
    ) -> (Middle, Option<Outline>) {
        let starts = episodes.starts();
        let mut middle = Middle::new(episodes, self.options.every_move);
        let Some(plot) = &teller.plot else { return (middle, None) };
        let later = starts.last().filter(|_| starts.len() > 2);
        let sung: Vec<_> =
            starts.get(1).into_iter().chain(later).filter(|_| has_room).copied().collect();
        plot.add_asides(&mut middle, "plot-forest-refrain", &sung, |place, trouble| {
            teller.script_with(place, trouble)
        });
        let question = self.idea.and_then(|idea| {
            let (passages, question) = turning_point::tell(teller, plot, idea, has_room);
            middle.interrupt(idea.place, passages);
            question
        });
        (middle, Some(plot.outline(question)))
    }
}
