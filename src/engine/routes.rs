//! The ways into a puzzle: the menus that list them, and how one is started for each purpose.

use std::rc::Rc;

use super::bookmark::{Bookmark, Purpose, Variant};
use super::journey;
use super::outing::Outing;
use super::screen::{Context, Screen};
use super::screens::{Dials, Entry, Guess, Menu, Race, Style, TaleScreen, Watch};
use super::settings::Settings;
use crate::game::Game;
use crate::library::{Challenge, Guessing, Listing, Preset, Setup};
use crate::view::{Figure, TaleOptions};
use crate::words::Message;

/// The family's own files, the built-in puzzles, and the challenges. Each can be heard or played.
pub fn puzzles_menu(context: &Context) -> Menu {
    let mut listings: Vec<_> = context.settings.puzzles.iter().collect();
    listings.sort_by_key(|listing| !listing.is_own);
    let mut entries = Vec::new();
    for listing in listings.into_iter().map(Rc::clone) {
        let heard = purpose_of_hearing(&listing, &context.settings);
        entries.push(hear_or_play(heard, move |purpose| listing_entry(&listing, purpose)));
    }
    for (listing, Challenge { preset, .. }) in context.settings.challenges() {
        let leads_to =
            Bookmark::entry(Purpose::Play, listing, Variant::Challenge(preset.name().into()));
        let preset = Preset { label: preset.label.clone(), game: preset.game.duplicate() };
        entries.push(hear_or_play(Purpose::Tale, move |purpose| {
            preset_entry(&preset, Bookmark { purpose, ..leads_to.clone() })
        }));
    }
    Menu::new("puzzles", Message::new("menu-puzzles"), entries)
}

/// `entry` makes a puzzle's entry for a purpose.
fn hear_or_play(heard: Purpose, entry: impl Fn(Purpose) -> Entry + 'static) -> Entry {
    let Entry { label, picture, .. } = entry(heard);
    let title = label.clone();
    let menu = move |context: &Context| {
        let ways = [(heard, "menu-hear-it", "tale"), (Purpose::Play, "menu-play-it", "flag")];
        let cards = ways.map(|(purpose, label, prop)| {
            let mut card = entry(purpose);
            (card.label, card.picture.prop) = (Message::new(label), Some(Figure(prop)));
            card
        });
        Menu::new("hear-or-play", title.clone(), cards.into()).shown_as(Style::Cards, context)
    };
    Entry::of_a_menu(label, picture.figures, menu).leading_to(Bookmark::menu(Purpose::Play))
}

/// A tale may begin with its search.
pub fn purpose_of_hearing(listing: &Listing, settings: &Settings) -> Purpose {
    if settings.watch && listing.is_watchable { Purpose::Watch } else { Purpose::Tale }
}

pub fn guess_entry(listing: &Rc<Listing>) -> Option<Entry> {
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

pub fn play_menu(context: &Context) -> Menu {
    let mut entries = Vec::new();
    for (listing, Challenge { preset, .. }) in context.settings.challenges() {
        let variant = Variant::Challenge(preset.name().into());
        entries.push(preset_entry(preset, Bookmark::entry(Purpose::Play, listing, variant)));
    }
    for listing in &context.settings.puzzles {
        entries.push(listing_entry(listing, Purpose::Play));
    }
    Menu::new("challenges", Message::new("challenges-title"), entries)
}

pub fn race_menu(context: &Context) -> Menu {
    let entries =
        context.settings.puzzles.iter().map(|listing| listing_entry(listing, Purpose::Race));
    Menu::new("races", Message::new("races-title"), entries.collect())
}

pub fn listing_entry(listing: &Rc<Listing>, purpose: Purpose) -> Entry {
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
        Purpose::Tale | Purpose::Listen => TaleScreen::solve_and_open(game, options, context),
        Purpose::Watch => Watch::open(game, options, context),
        Purpose::Play | Purpose::Game | Purpose::Guess => {
            journey::play(game, Outing::default(), context)
        }
        Purpose::Race => Race::open(game.as_ref(), context),
    }
}
