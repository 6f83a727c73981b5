//! Which screen of the game leads to which: the players, the path, a game and its result.

use super::bookmark::{Bookmark, Place, Purpose, Variant};
use super::path::{self, Stops};
use super::progress::{PLAYERS, Stop};
use super::screen::{Context, Go, Screen};
use super::screens::{
    Album, Choice, Entry, Making, Menu, Pages, Path, Play, ResultScreen, TaleScreen, Won, why,
};
use super::settings::Settings;
use crate::game::Game;
use crate::levels::album::ALBUM;
use crate::view::{MOST_STARS, Reward, TaleOptions, sentences};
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
    Path::open(player, open_stop, Album::open, context)
}

fn stop_at(place: Place, context: &Context) -> Option<Stop> {
    let stops = Stops::of(&context.progress.players[place.player], &context.settings);
    stops.all.into_iter().take(stops.open).nth(place.stop)
}

/// Starts the puzzle at the place where the player stands.
fn open_stop(context: &mut Context) -> Box<dyn Screen> {
    let place = context.place;
    let opened = Bookmark { is_started: true, place: Some(place), ..Bookmark::menu(Purpose::Game) };
    let number = match stop_at(place, context) {
        Some(Stop::Challenge(name)) => {
            let Some((listing, preset)) = context.settings.challenge(&name) else {
                return Album::open(context);
            };
            let (puzzle, game) = (Some(listing.name.clone()), preset.game.duplicate());
            context.opened = Some(Bookmark { puzzle, variant: Variant::Challenge(name), ..opened });
            return play(game, Some(place), false, context);
        }
        Some(Stop::Level(number)) => number,
        None => 1,
    };
    let level = path::level(number, place.player, context.player());
    context.opened = Some(Bookmark { variant: Variant::Level(level.clone()), ..opened });
    Making::open(&level, context, |game, context| play(game, Some(context.place), false, context))
}

/// A game with no place on the path earns its stars too, but they are not kept.
pub fn play(
    game: Box<dyn Game>,
    place: Option<Place>,
    are_rules_known: bool,
    context: &mut Context,
) -> Box<dyn Screen> {
    Play::open(game, are_rules_known, context, move |won, context| result(won, place, context))
}

fn result(
    Won { game, best, had_help, mut album_before }: Won,
    place: Option<Place>,
    context: &mut Context,
) -> Box<dyn Screen> {
    let cost = game.cost_with(&[]);
    let better = best.filter(|&best| best < cost);
    let stars = if better.is_some() { 1 } else { MOST_STARS - u32::from(had_help) };
    let mut scores = vec![game.score(cost)];
    scores.extend(best.map(|best| {
        let record = Message::new("result-record").with("best", game.score(best));
        if best < cost { record } else { record.specialised("result-is-best") }
    }));
    let verdict = match best {
        Some(best) => game.compare_with_best(best),
        None => Message::new("result-solved").count(game.moves_made()),
    };
    let mut remarks = vec![Message::new("stars").count(stars), verdict.clone()];

    let mut gift = None;
    if let Some(place) = place
        && let Some(stop) = stop_at(place, context)
    {
        let player = &mut context.progress.players[place.player];
        let before = album_before.unwrap_or(player.album());
        if album_before.replace(before).is_none() {
            player.record(&stop, stars);
        }
        gift = ALBUM[..player.album()].get(before).map(|animal| animal.kind());
    }
    remarks
        .extend(gift.iter().map(|it| Message::new("result-gift").with("animal", it.noun.clone())));
    let reward = Reward {
        stars,
        had_help: had_help && better.is_none(),
        winner: game.emblem(),
        gift: gift.map(|it| it.figure),
        scores,
        frame: 0,
    };
    let choices = choices(game.as_ref(), place, context);
    let won = Won { game, best, had_help, album_before };
    let screen = ResultScreen::open(won, reward, remarks, choices, context);
    if context.ruler().has_pixels() {
        return screen;
    }
    // A character display has no room for the scores beside the stars.
    Pages::open_before("result", vec![sentences([verdict])], Some(screen), context)
}

fn choices(game: &dyn Game, place: Option<Place>, context: &Context) -> Vec<Choice> {
    let mut choices = Vec::new();
    let mut offer = |label, icon, go| choices.push(Choice { label, icon, go });
    let next = place.map(|place| Place { stop: place.stop + 1, ..place });
    if let Some(next) = next.filter(|&next| stop_at(next, context).is_some()) {
        offer(
            "result-next",
            "next",
            Box::new(move |context: &mut Context| {
                context.place = next;
                Go::Replace(open_stop(context))
            }) as Box<dyn Fn(&mut Context) -> Go>,
        );
    }
    let [again, told, proved] = std::array::from_fn(|_| game.at_its_start());
    offer(
        "result-again",
        "again",
        Box::new(move |context| Go::Replace(play(again.duplicate(), place, true, context))),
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
