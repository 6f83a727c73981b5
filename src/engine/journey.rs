//! Which screen of the game leads to which: the players, the path, a game and its result.

use super::bookmark::{Bookmark, Place, Purpose, Variant};
use super::guide::Guide;
use super::outcome::Outcome;
use super::outing::Outing;
use super::progress::{PLAYERS, Stop};
use super::screen::{Context, Go, Screen};
use super::screens::{
    Album, Choice, Entry, Finished, Making, Menu, Pages, Path, Play, ResultScreen, Retry,
    TaleScreen, solve_with, why,
};
use super::settings::Settings;
use super::{meetings, path};
use crate::game::{Game, Mender};
use crate::levels::lands::{self, LANDS};
use crate::view::TaleOptions;
use crate::words::Message;

/// An exhibit has one player, who is whoever has come.
pub fn open(context: &mut Context) -> Box<dyn Screen> {
    if context.settings.is_an_exhibit() {
        open_path(0, context)
    } else {
        Box::new(players(context.place.player, &context.settings))
    }
}

pub fn players(selected: usize, settings: &Settings) -> Menu {
    let entry = |player| {
        Entry::new(
            path::name(player, settings),
            vec![path::animal(player).figure],
            move |context| open_path(player, context),
        )
        .leading_to(Bookmark::menu(Purpose::Game))
    };
    let mut menu =
        Menu::new("players", Message::new("players-title"), (0..PLAYERS).map(entry).collect());
    menu.select(selected);
    menu
}

pub fn open_path(player: usize, context: &mut Context) -> Box<dyn Screen> {
    Path::open(player, open_stop, context)
}

/// Opens what is at the place where the player stands.
fn open_stop(context: &mut Context) -> Box<dyn Screen> {
    context.opened = None;
    let number = match path::stop_at(context.place, &context.progress, &context.settings) {
        Some(Stop::Challenge(name)) => {
            let Some((listing, preset)) = context.settings.challenge(&name) else {
                return Album::open(context);
            };
            let (puzzle, game) = (Some(listing.name.clone()), preset.game.duplicate());
            return play_here(game, puzzle, Variant::Challenge(name), context);
        }
        Some(Stop::Friend(level)) => {
            let pages = meetings::friend(level, path::animal(context.place.player).figure);
            return Pages::open_until("friend", pages, |context| context.place.stop += 1, context);
        }
        Some(Stop::Level(number)) => number,
        None => 1,
    };
    let level = path::level(number, context.place.player, context.player());
    Making::open(level, context, |level, game, context| {
        play_here(game, None, Variant::Level(level), context)
    })
}

fn play_here(
    game: Box<dyn Game>,
    puzzle: Option<String>,
    variant: Variant,
    context: &mut Context,
) -> Box<dyn Screen> {
    let (place, purpose) = (Some(context.place), Purpose::Game);
    let opened = Bookmark { purpose, puzzle, variant, is_started: true, moves: Vec::new(), place };
    let outing = Outing::of(&opened);
    context.opened = Some(opened);
    play(game, outing, context)
}

/// A game with no place on the path earns its stars too, but they are not kept.
pub fn play(mut game: Box<dyn Game>, outing: Outing, context: &mut Context) -> Box<dyn Screen> {
    if let Some(level) = outing.level {
        game.set_in(LANDS[lands::land(level)]);
    }
    Play::open(game, outing, None, context, result)
}

fn result(mut finished: Finished, context: &mut Context) -> Box<dyn Screen> {
    let Outcome { reward, remarks, pages } = Outcome::of(&mut finished, context);
    let choices = choices(&finished, context);
    let screen = ResultScreen::open(finished, reward, remarks, choices);
    if pages.is_empty() {
        screen
    } else {
        Pages::open_before("party", pages, Some(screen), context)
    }
}

fn choices(finished: &Finished, context: &Context) -> Vec<Choice> {
    let (game, outing, mut choices) = (finished.game.as_ref(), finished.outing, Vec::new());
    let mut offer =
        |label, icon, go: Box<dyn Fn(&mut Context) -> Go>| choices.push(Choice { label, icon, go });
    let mut guide = finished.guide.for_another_try();
    if let Some(best) = finished.best.filter(|&best| best < game.cost_with(&[])) {
        let (game, before) = (game.duplicate(), finished.guide.clone());
        guide = before.after_a_miss(None);
        offer(
            "result-mend",
            "undo",
            Box::new(move |context| {
                Go::Replace(mend(game.as_ref(), best, outing, before.clone(), context))
            }),
        );
    }
    let next = outing.place.map(|place| Place { stop: place.stop + 1, ..place });
    if let Some(next) =
        next.filter(|&next| path::stop_at(next, &context.progress, &context.settings).is_some())
    {
        offer(
            "result-next",
            "next",
            Box::new(move |context| {
                context.place = next;
                Go::Replace(open_stop(context))
            }),
        );
    }
    let [again, told, proved] = std::array::from_fn(|_| game.at_its_start());
    offer(
        "result-again",
        "again",
        Box::new(move |context| {
            let retry = Some(Retry { guide: guide.clone(), had_help: false });
            Go::Replace(Play::open(again.duplicate(), outing, retry, context, result))
        }),
    );
    offer(
        "result-tale",
        "tale",
        Box::new(move |context| {
            let options =
                TaleOptions { every_move: context.settings.every_meal, ..TaleOptions::default() };
            Go::Open(TaleScreen::solve_and_open(told.duplicate(), options, context))
        }),
    );
    if game.has_proof() {
        offer(
            "result-why",
            "ask",
            Box::new(move |context| Go::Open(why::open(proved.as_ref(), Vec::new(), context))),
        );
    }
    choices
}

/// Goes on from just before the first wrong move, which the guide shows. That counts as help.
fn mend(
    game: &dyn Game,
    best: usize,
    outing: Outing,
    guide: Guide,
    context: &mut Context,
) -> Box<dyn Screen> {
    let mender = Box::new(Mender::new(game, best));
    solve_with(mender, game.duplicate(), context, move |mut game, solution, context| {
        let kept = game.moves_along(&solution.strategy);
        let slip = solution.moves().and_then(|_| game.history().get(kept).copied());
        game.rewind(kept);
        let retry = Some(Retry { guide: guide.after_a_miss(slip), had_help: true });
        Play::open(game, outing, retry, context, result)
    })
}
