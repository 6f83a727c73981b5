//! A crossing's tale, put together from its opening, its middle and its ending.

use super::insight::{self, Price};
use super::story::CrossingStory;
use super::teller::{ROUND_TRIP, Teller};
use super::{beats, ending, opening, turning_points};
use crate::puzzle::crossing::state::{Load, State};
use crate::puzzle::{Side, Solution, Status};
use crate::story::cast::Kind;
use crate::story::dice::Dice;
use crate::story::hero::{self, Hero};
use crate::story::middle::Middle;
use crate::story::narration;
use crate::story::plot::Plot;
use crate::story::route::Route;
use crate::story::shape::{self, Shape};
use crate::view::{Block, Tale, TaleOptions, Title};

pub fn tell(
    crossing: &CrossingStory,
    from: State,
    solution: Solution<Load>,
    options: TaleOptions,
    can_have_a_plot: bool,
) -> Tale {
    let has_plot = can_have_a_plot && solution.status != Status::BudgetReached;
    let everyone = [Side::Left, Side::Right].map(|side| crossing.counts_on(crossing.start, side));
    let dice = Dice::new(everyone.concat().into_iter().chain([crossing.seats]), options.telling);
    let route = Route::new(crossing.clone(), from, solution.strategy);
    let mut plot = Plot::new(&route.moves, ROUND_TRIP);
    plot.tell_last_cycle();
    plot.separate_moves();
    let insight = (has_plot && !route.moves.is_empty()).then(|| insight::find(&route, &plot));

    let price = insight.as_ref().and_then(|it| Some(it.temptation.as_ref()?.price));
    let hero_kind = match price {
        Some(Price::Escort { kind, .. }) => Some(kind),
        _ if has_plot => turning_points::hero_kind(&route, Kind::can_be_the_hero),
        _ => turning_points::hero_kind(&route, |kind| kind.is_alive),
    };
    let hero = match hero_kind {
        Some(kind) => Some(Hero::new(&crossing.kinds[kind], dice)),
        None => has_plot.then(|| Hero::new(&hero::visitor(), dice)),
    };
    let (followed, idea) = (hero.as_ref().zip(hero_kind), insight.as_ref().map(|it| it.place));
    let remarks = turning_points::find(&route, &mut plot, followed, idea, dice);
    let shape = has_plot.then(|| shape_for(crossing, dice));
    let at_the_boat = |kind| turning_points::hero_at_the_boat(&route, &plot, kind);
    let hero_at_the_boat = hero_kind.map(at_the_boat).unwrap_or_default();
    let teller = Teller { route, remarks, hero, hero_kind, hero_at_the_boat, shape, dice, options };

    let title = Title { name: crossing.wording.title.clone(), cast: crossing.wording.cast.clone() };
    let beginning = vec![vec![Block::Title(title)], opening::tell(&teller)];
    let middle = match &insight {
        Some(insight) => beats::middle(&teller, plot, insight),
        None => Middle::new(plot, options.every_move),
    };
    let ending = match solution.status {
        Status::Solved => ending::arrival(&teller),
        Status::Impossible => ending::impossible(&teller),
        Status::BudgetReached => narration::gave_up(),
    };
    let tale =
        middle.between(beginning, ending, move |episode, number| teller.episode(episode, number));
    let setting = crossing.setting.clone();
    Tale { is_in_space: setting.is_in_space, ..tale }.reworded(move |words| setting.reword(words))
}

fn shape_for(crossing: &CrossingStory, dice: Dice) -> &'static Shape {
    let speakers = crossing.kinds.iter().zip(crossing.everyone);
    let speakers = speakers.filter(|(kind, _)| kind.is_alive || kind.has_own_name);
    let company = speakers.map(|(_, count)| usize::from(count)).sum::<usize>();
    let has_company = company + usize::from(crossing.rower.is_some()) > 2;
    // There is no weather in space.
    let suits = |shape: &&Shape| !crossing.setting.is_in_space || !shape.wish.contains("storm");
    let most = if has_company { shape::OF_CROSSINGS.len() } else { 2 };
    let shapes: Vec<_> = shape::OF_CROSSINGS[..most].iter().filter(suits).collect();
    shapes[dice.in_turn(shapes.len())]
}
