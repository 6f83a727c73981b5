//! Which screen leads to which: the menus, and how a puzzle is started in each mode.

use std::rc::Rc;

use super::bookmark::{Bookmark, Purpose, Variant};
use super::screen::{Context, Screen};
use super::screens::{
    Dials, Entry, Guess, Languages, Menu, Pages, Race, SelfTest, TaleScreen, Watch,
};
use super::settings::{Mode, Settings};
use super::{journey, path};
use crate::game::Game;
use crate::library::{Challenge, Guessing, Listing, Preset, Setup};
use crate::view::{Figure, TaleOptions};
use crate::words::Message;

/// The first three puzzles are listed first in the menu. The others come after the other modes,
/// which would otherwise be hard to find.
const FIRST_TALES: usize = 3;

/// The screens of a box that has just been switched on: the menu, and its first entry open.
pub fn home(context: &mut Context) -> Vec<Box<dyn Screen>> {
    if let Some(complaint) = context.settings.complaint.clone() {
        return vec![Pages::notice("bad-config", Message::verbatim(complaint), context)];
    }
    let mut menu = top_menu(context);
    let first = menu.open_home(context);
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(menu)];
    screens.extend(first);
    screens
}

/// The main menu, with an entry for the language if there is a choice.
pub fn top_menu(context: &Context) -> Menu {
    let mut menu = main_menu(&context.settings);
    if Languages::are_several(context) {
        menu.prepend(Entry::new(
            Message::new("menu-language"),
            vec![Figure("speech")],
            |context| Box::new(Languages::open(context)),
        ));
    }
    menu
}

/// The nth tale of the attract mode. It is always folded, so it soon ends.
pub fn attraction(n: usize, context: &mut Context) -> Option<Box<dyn Screen>> {
    // The last visitor's language gives way between two tales, and never within one.
    if context.is_return_due {
        context.language = 0;
    }
    let mut games: Vec<_> =
        context.settings.challenges().iter().map(|(_, it)| it.preset.game.duplicate()).collect();
    let others = context.settings.puzzles.iter().filter(|listing| listing.challenges.is_empty());
    games.extend(others.filter_map(|listing| listing.usual_game()));
    let game = games.swap_remove(n.checked_rem(games.len())?);
    Some(TaleScreen::solve_and_open(game, TaleOptions::default(), context))
}

fn main_menu(settings: &Settings) -> Menu {
    let (mut entries, mut more_tales) = (Vec::new(), Vec::new());
    let poster = |names: &[&'static str]| names.iter().copied().map(Figure).collect();
    for mode in settings.modes() {
        match mode {
            Mode::Game => {
                let poster = vec![path::animal(0).figure, Figure("star"), Figure("flag")];
                let entry = Entry::new(Message::new("menu-game"), poster, journey::open);
                entries.push(entry.leading_to(Bookmark::menu(Purpose::Game)));
            }
            Mode::Guess => entries.extend(settings.puzzles.iter().find_map(guess_entry)),
            Mode::Tale => {
                for (i, listing) in settings.puzzles.iter().enumerate() {
                    let is_watched = settings.watch && listing.is_watchable;
                    let purpose = if is_watched { Purpose::Watch } else { Purpose::Tale };
                    let part = if i < FIRST_TALES { &mut entries } else { &mut more_tales };
                    part.push(listing_entry(listing, purpose));
                }
            }
            Mode::Play => {
                let entry = Entry::new(
                    Message::new("menu-play"),
                    poster(&["boat", "lamp", "tree"]),
                    play_menu,
                );
                entries.push(entry.leading_to(Bookmark::menu(Purpose::Play)));
            }
            Mode::Watch => {
                if let Some(listing) = settings.puzzles.iter().find(|listing| listing.is_watchable)
                {
                    let entry = listing_entry(listing, Purpose::Watch);
                    entries.push(Entry {
                        label: Message::new("menu-watch"),
                        poster: poster(&["eye"]),
                        ..entry
                    });
                }
            }
            Mode::Race => {
                let entry = Entry::new(
                    Message::new("menu-race"),
                    poster(&["hare", "tortoise", "flag"]),
                    race_menu,
                );
                entries.push(entry.leading_to(Bookmark::menu(Purpose::Race)));
            }
            Mode::SelfTest => {
                entries.append(&mut more_tales);
                let label = Message::new("menu-self-test");
                entries.push(Entry::new(label, poster(&["spanner"]), |_| {
                    Box::new(SelfTest::default())
                }));
            }
        }
    }
    entries.append(&mut more_tales);
    // The usual menu shows the game first, but the box still starts on the tale that comes after it.
    let first = usize::from(settings.modes.is_none());
    Menu::new("menu", Message::new("menu-title"), entries).starting_on(first)
}

fn guess_entry(listing: &Rc<Listing>) -> Option<Entry> {
    let Guessing { dials, winners } = listing.guessing.as_ref()?;
    let (dials, winners) = (Rc::clone(dials), *winners);
    let mut poster: Vec<_> = dials.dials.iter().map(|dial| dial.figure).collect();
    poster.push(Figure("question"));
    let entry = Entry::new(Message::new("menu-guess"), poster, move |_| {
        let set = Rc::clone(&dials);
        Box::new(Dials::new(None, &dials, move |game, counts, _| {
            let winners = winners(&counts);
            Box::new(Guess::new(game, Rc::clone(&set), counts, winners))
        }))
    });
    Some(entry.leading_to(Bookmark::menu(Purpose::Guess)))
}

fn play_menu(context: &mut Context) -> Box<dyn Screen> {
    let mut entries = Vec::new();
    for (listing, Challenge { preset, .. }) in context.settings.challenges() {
        let variant = Variant::Challenge(preset.name().into());
        entries.push(preset_entry(preset, Bookmark::entry(Purpose::Play, listing, variant)));
    }
    for listing in &context.settings.puzzles {
        entries.push(listing_entry(listing, Purpose::Play));
    }
    Box::new(Menu::new("challenges", Message::new("challenges-title"), entries))
}

fn race_menu(context: &mut Context) -> Box<dyn Screen> {
    let entries =
        context.settings.puzzles.iter().map(|listing| listing_entry(listing, Purpose::Race));
    Box::new(Menu::new("races", Message::new("races-title"), entries.collect()))
}

fn listing_entry(listing: &Rc<Listing>, purpose: Purpose) -> Entry {
    let leads_to = Bookmark::entry(purpose, listing, Variant::Usual);
    let listing = Rc::clone(listing);
    let poster = listing.usual_game().map(|game| game.poster()).unwrap_or_default();
    Entry::new(listing.label.clone(), poster, move |context| {
        setup_screen(&listing, purpose, context)
    })
    .leading_to(leads_to)
}

fn preset_entry(preset: &Preset, leads_to: Bookmark) -> Entry {
    let (game, purpose) = (preset.game.duplicate(), leads_to.purpose);
    Entry::new(preset.label.clone(), game.poster(), move |context| {
        start(game.duplicate(), purpose, context)
    })
    .leading_to(leads_to)
}

/// The puzzle's dials or its list of presets. A puzzle that has neither is started.
pub fn setup_screen(listing: &Listing, purpose: Purpose, context: &mut Context) -> Box<dyn Screen> {
    match &listing.setup {
        Setup::Single(game) => start(game.duplicate(), purpose, context),
        Setup::Presets { screen, title, presets } => {
            let entries = presets.iter().map(|preset| {
                let variant = Variant::Preset(preset.name().into());
                preset_entry(preset, Bookmark::entry(purpose, listing, variant))
            });
            Box::new(Menu::new(screen, title.clone(), entries.collect()))
        }
        Setup::Dials(set) => {
            let name = listing.name.clone();
            Box::new(Dials::new(Some(&listing.name), set, move |game, counts, context| {
                if matches!(purpose, Purpose::Tale | Purpose::Watch) {
                    context.told.insert(name.clone(), counts);
                }
                start(game, purpose, context)
            }))
        }
    }
}

pub fn start(game: Box<dyn Game>, purpose: Purpose, context: &mut Context) -> Box<dyn Screen> {
    let options = TaleOptions { every_move: context.settings.every_meal, ..TaleOptions::default() };
    match purpose {
        Purpose::Tale => TaleScreen::solve_and_open(game, options, context),
        Purpose::Watch => Watch::open(game, options, context),
        Purpose::Play | Purpose::Game | Purpose::Guess => journey::play(game, None, false, context),
        Purpose::Race => Race::open(game.as_ref(), context),
    }
}
