//! A crossing's tale, put together from its opening, its middle and its ending.

use super::story::CrossingStory;
use super::teller::Teller;
use super::{ending, hero, opening, turning_point};
use crate::puzzle::crossing::idea::{self, Idea, ROUND_TRIP};
use crate::puzzle::crossing::state::{Load, State};
use crate::puzzle::{Side, Solution, Status};
use crate::story::dice::Dice;
use crate::story::episodes::Episodes;
use crate::story::middle::Middle;
use crate::story::narration;
use crate::story::plot::{self, Plot};
use crate::story::route::Route;
use crate::view::{Block, Outline, Tale, TaleOptions, Title, Verdict};

pub fn tell(
    crossing: &CrossingStory,
    from: State,
    solution: Solution<Load>,
    options: TaleOptions,
    can_have_a_plot: bool,
) -> Tale {
    let everyone = [Side::Left, Side::Right].map(|side| crossing.counts_on(crossing.start, side));
    let dice = Dice::new(everyone.concat().into_iter().chain([crossing.seats]), options.telling);
    let (status, route) = (solution.status, Route::new(crossing.clone(), from, solution.strategy));
    let mut episodes = Episodes::new(&route.moves, ROUND_TRIP);
    episodes.tell_last_cycle();
    episodes.separate_moves();

    // Every wish is for a company to reach the other side.
    let has_company = everyone.concat().iter().sum::<u32>() > 1 || crossing.has_ferryman;
    let has_a_way_to_go = status == Status::Impossible || !route.moves.is_empty();
    let has_plot =
        can_have_a_plot && has_company && has_a_way_to_go && crossing.is_from_bank_to_bank();
    let hero_kind = hero::kind(&route).filter(|_| has_plot);
    let plot = has_plot.then(|| {
        let visitor = || {
            plot::outsider(&[options.staging.map_or("mouse", |it| it.outsider)], &crossing.kinds)
        };
        let hero = hero_kind.map_or_else(visitor, |kind| crossing.kinds[kind].clone());
        Plot::new(crossing.setting.place(), hero, &episodes.starts(), dice, options.staging)
    });
    let is_best = has_plot && options.verdict == Verdict::Best;
    let idea = is_best.then(|| idea::find(crossing, from, &route.moves)).flatten();
    let hero_at_the_boat =
        hero_kind.map(|kind| hero::at_the_boat(&route, &episodes, kind)).unwrap_or_default();
    let teller = Teller { route, plot, hero_kind, hero_at_the_boat, dice, options };

    let at_first = teller.script_with(0, 0);
    let title = Title {
        name: crossing.wording.title.clone(),
        cast: crossing.wording.cast.clone(),
        company: at_first.company(),
        scenery: at_first.scenery,
    };
    let beginning = [vec![vec![Block::Title(title)]], opening::tell(&teller)].concat();
    let ending = match status {
        Status::Solved => ending::arrival(&teller),
        Status::Impossible => ending::impossible(&teller),
        Status::BudgetReached => narration::gave_up(teller.script(0)),
    };
    let (middle, outline) = middle(&teller, episodes, idea);
    let tale =
        middle.between(beginning, ending, move |episode, number| teller.episode(episode, number));
    let setting = crossing.setting.clone();
    Tale { outline, ..tale }.reworded(move |words| setting.reword(words))
}

fn middle(teller: &Teller, episodes: Episodes, idea: Option<Idea>) -> (Middle, Option<Outline>) {
    let starts = episodes.starts();
    let mut middle = Middle::new(episodes, teller.options.every_move);
    let Some(plot) = &teller.plot else { return (middle, None) };
    let later = starts.get(starts.len() * 3 / 4).filter(|_| starts.len() > 3);
    let sung: Vec<_> = starts.get(1).into_iter().chain(later).copied().collect();
    plot.add_asides(&mut middle, "plot-crossing-refrain", &sung, |place, trouble| {
        teller.script_with(place, trouble)
    });
    let question = idea.and_then(|idea| {
        let (passages, question) = turning_point::tell(teller, plot, idea);
        middle.interrupt(idea.place, passages);
        question
    });
    (middle, Some(plot.outline(question)))
}
