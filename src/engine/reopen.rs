//! Opens the screens that a bookmark stands for, as if a visitor had gone through the menus.

use super::bookmark::{Bookmark, NoGame, Purpose, Variant};
use super::outing::Outing;
use super::progress::PLAYERS;
use super::record::State;
use super::screen::{Context, Go, Screen};
use super::screens::Menu;
use super::{doors, journey, routes};
use crate::library::{Listing, Setup};
use crate::text_file::quote;

type Screens = Vec<Box<dyn Screen>>;

/// An error says what is wrong with the bookmark. `states` choose among several ways to it.
pub fn screens(
    bookmark: &Bookmark,
    states: &[State],
    context: &mut Context,
) -> Result<Screens, String> {
    let purpose = bookmark.purpose;
    if matches!(bookmark.variant, Variant::Level(_)) && purpose != Purpose::Game {
        return Err("a level can only be played in the mode \"game\"".into());
    }
    let listing = bookmark.listing(&context.settings)?;
    if let Some(listing) = listing.as_ref().filter(|_| purpose != Purpose::Game) {
        return open_puzzle(bookmark, listing, states, context);
    } else if matches!(purpose, Purpose::Tale | Purpose::Watch) {
        return Ok(vec![Box::new(doors::menu(context))]);
    }
    let way = doors::menu(context).way_to(&Bookmark::menu(purpose), states, context);
    let mut menus = way.ok_or("the box does not have that mode")?;
    let rest = if purpose == Purpose::Game {
        open_game(bookmark, listing.as_deref(), context)?
    } else if let (Purpose::Guess, Variant::Counts(counts)) = (purpose, &bookmark.variant) {
        let dials = menus.last_mut().and_then(|menu| menu.open_again(context));
        open_guess(dials.ok_or("the box has nothing to guess")?, counts, bookmark, context)?
    } else {
        // Its moves are those of the game that a tale of Listen may have opened.
        context.opened = (purpose == Purpose::Listen).then(|| bookmark.clone());
        Vec::from_iter(menus.last_mut().and_then(|menu| menu.open_again(context)))
    };
    Ok(boxed(menus).into_iter().chain(rest).collect())
}

fn boxed(menus: Vec<Menu>) -> Screens {
    menus.into_iter().map(|menu| Box::new(menu) as Box<dyn Screen>).collect()
}

/// Goes on from the described screens to all that were open, and gives each its state.
pub fn restore(screens: &mut Screens, states: &[State], context: &mut Context) {
    let mut states = states.iter().skip(screens.len().saturating_sub(1)).peekable();
    while let (Some(state), Some(top)) = (states.next(), screens.last_mut()) {
        loop {
            // The search that the original had finished is finished here at once.
            let is_behind = *state != State::Waiting && top.state(false) == State::Waiting;
            match if is_behind { top.tick(context) } else { top.restore(state, context) } {
                Go::Replace(next) => *top = next,
                _ if is_behind => {}
                _ => break,
            }
        }
        if states.peek().is_some() {
            let Go::Open(next) = top.open_again(context) else { return };
            screens.push(next);
        }
    }
}

/// The players, the path and a puzzle of it, as far as they are described. A puzzle that has no place
/// stands over the first player's path, and counts for nobody.
fn open_game(
    bookmark: &Bookmark,
    listing: Option<&Listing>,
    context: &mut Context,
) -> Result<Screens, String> {
    let player = bookmark.place.map_or(0, |place| place.player);
    let partner = bookmark.place.and_then(|place| place.partner);
    if player.max(partner.unwrap_or(0)) >= PLAYERS {
        return Err(format!("there are only {PLAYERS} players"));
    }
    let mut screens: Screens = vec![Box::new(journey::players(player, &context.settings))];
    if bookmark.place.is_some() || listing.is_some() {
        screens.push(journey::open_path(player, context));
        context.place = bookmark.place.unwrap_or(context.place);
    }
    if let Some(listing) = listing {
        let mut game = bookmark.variant.game(listing).map_err(|_| "the path has no such puzzle")?;
        bookmark.make_moves(game.as_mut())?;
        context.opened = Some(Bookmark { is_started: true, moves: Vec::new(), ..bookmark.clone() });
        screens.push(journey::play(game, Outing::of(bookmark), context));
    }
    Ok(screens)
}

/// Sets the dials of Guess, and asks who will be left if the bookmark has gone on from them.
fn open_guess(
    mut dials: Box<dyn Screen>,
    counts: &[u32],
    bookmark: &Bookmark,
    context: &mut Context,
) -> Result<Screens, String> {
    let mut guessings = context.settings.puzzles.iter().filter_map(|it| it.guessing.as_ref());
    if !guessings.any(|guessing| guessing.dials.allows(counts)) {
        return Err("a forest to guess has three counts from 1 to 9".into());
    }
    // Select on the last dial asks the question.
    let selected = if bookmark.is_started { counts.len() - 1 } else { 0 };
    let state = State::Dials { counts: counts.into(), selected, digit: None, is_objecting: false };
    dials.restore(&state, context);
    match bookmark.is_started.then(|| dials.open_again(context)) {
        Some(Go::Open(question)) => Ok(vec![dials, question]),
        _ => Ok(vec![dials]),
    }
}

fn open_puzzle(
    bookmark: &Bookmark,
    listing: &Listing,
    states: &[State],
    context: &mut Context,
) -> Result<Screens, String> {
    let purpose = bookmark.purpose;
    let variant = match (&bookmark.variant, context.dials.get(&listing.name)) {
        (Variant::Usual, Some(counts)) => Variant::Counts(counts.clone()),
        (variant, _) => variant.clone(),
    };
    let game = match variant.game(listing) {
        Ok(game) => Some(game),
        Err(NoGame::Objection(_)) => None,
        Err(NoGame::Unknown(problem)) => return Err(problem),
    };

    let is_challenge = matches!(variant, Variant::Challenge(_));
    let listed = if is_challenge { variant.clone() } else { Variant::Usual };
    let entry = Bookmark::entry(purpose, listing, listed);
    let way = doors::menu(context).way_to(&entry, states, context);
    let unoffered = || format!("the box does not offer {} in that mode", quote(&listing.name));
    let mut screens = boxed(way.ok_or_else(unoffered)?);

    if !is_challenge && !matches!(listing.setup, Setup::Single(_)) {
        if let Variant::Counts(counts) = &variant {
            context.dials.insert(listing.name.clone(), counts.clone());
        }
        let mut setup = routes::setup_screen(listing, purpose, context);
        setup.point_at(&Bookmark::entry(purpose, listing, variant));
        screens.push(setup);
        if !bookmark.is_started && bookmark.moves.is_empty() {
            return Ok(screens);
        }
    }

    let mut game = game.ok_or("the counts make no puzzle")?;
    bookmark.make_moves(game.as_mut())?;
    screens.push(routes::start(game, purpose, context));
    Ok(screens)
}
