//! The main menu, which is a row of doors, and the screen that a box starts on.

use super::bookmark::{Bookmark, Purpose};
use super::outing::Outing;
use super::routes::{self, listing_entry, purpose_of_hearing};
use super::screen::{Context, Screen};
use super::screens::{Bedtime, Entry, Languages, Listen, Menu, Pages, SelfTest, Style};
use super::settings::{Mode, Settings};
use super::{journey, path};
use crate::view::{Door, Figure, Land, Weather};
use crate::words::Message;

/// In a list of modes, the first three puzzles have the place of `tale`. The others come after
/// the other modes, which would otherwise be hard to find.
const FIRST_TALES: usize = 3;

/// Each door that has no place of its own is in the next of these.
const LANDS: [Land; 5] = [Land::WOOD, Land::MEADOW, Land::SHORE, Land::AUTUMN, Land::SNOW];

/// The screens of a box that has just been switched on: the doors, and perhaps one over them.
pub fn home(context: &mut Context) -> Vec<Box<dyn Screen>> {
    if let Some(complaint) = context.settings.complaint.clone() {
        return vec![Pages::notice("bad-config", Message::verbatim(complaint), context)];
    }
    let mut doors = menu(context);
    // No bedtime begins by itself.
    let is_bedtime_first =
        context.settings.modes.as_ref().is_some_and(|it| it.first() == Some(&Mode::Bedtime));
    let first = if context.settings.starts_on_the_doors || is_bedtime_first {
        None
    } else {
        doors.open(0, context)
    };
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(doors)];
    screens.extend(first);
    screens
}

/// Its first entry is the box's first screen. Among the usual doors that is the first puzzle's
/// tale, which has no door of its own.
pub fn menu(context: &Context) -> Menu {
    let settings = &context.settings;
    let mut entries =
        settings.modes.as_ref().map_or_else(|| usual(settings), |it| listed(it, settings));
    if Languages::are_several(context) {
        let open = |context: &mut Context| Box::new(Languages::open(context)) as Box<dyn Screen>;
        entries.push(door(
            Entry::new(Message::new("menu-language"), Vec::new(), open),
            "frog",
            "speech",
        ));
    }
    for (entry, land) in entries.iter_mut().zip(LANDS.iter().cycle()) {
        entry.picture.scenery.land = *land;
    }
    Menu::new("menu", Message::new("menu-title"), entries).shown_as(Style::Doors, context)
}

fn usual(settings: &Settings) -> Vec<Entry> {
    let mut entries = Vec::new();
    if let Some(listing) = settings.puzzles.first() {
        let mut first_screen = listing_entry(listing, purpose_of_hearing(listing, settings));
        first_screen.is_offered = |_| false;
        entries.push(first_screen);
    }
    entries.extend(listed(&[Mode::Game, Mode::Listen, Mode::Bedtime], settings));
    let puzzles = Entry::of_a_menu(Message::new("menu-puzzles"), Vec::new(), routes::puzzles_menu);
    entries.push(door(puzzles.leading_to(Bookmark::menu(Purpose::Play)), "goat", "jigsaw"));
    let more = Entry::of_a_menu(Message::new("menu-more"), Vec::new(), |context| {
        let modes = [Mode::Guess, Mode::Watch, Mode::Race, Mode::SelfTest];
        Menu::new("more", Message::new("menu-more"), listed(&modes, &context.settings))
    });
    entries.push(door(more, "penguin", "chest"));
    entries
}

fn listed(modes: &[Mode], settings: &Settings) -> Vec<Entry> {
    let (mut entries, mut more_tales) = (Vec::new(), Vec::new());
    let poster = |names: &[&'static str]| names.iter().copied().map(Figure).collect();
    for mode in modes {
        match mode {
            Mode::Game => {
                let entry = Entry::new(Message::new("menu-game"), Vec::new(), journey::open);
                let entry = entry.leading_to(Bookmark::menu(Purpose::Game));
                entries.push(door(entry, path::animal(0).figure.0, "flag"));
            }
            Mode::Listen => {
                let entry = Entry::new(Message::new("menu-listen"), Vec::new(), |context| {
                    Listen::next(
                        |game, context| journey::play(game, Outing::default(), context),
                        context,
                    )
                });
                entries.push(door(
                    entry.leading_to(Bookmark::menu(Purpose::Listen)),
                    "owl",
                    "tale",
                ));
            }
            Mode::Bedtime => {
                let mut entry = door(
                    Entry::new(Message::new("menu-bedtime"), Vec::new(), Bedtime::open),
                    "bear",
                    "bed",
                );
                entry.picture.scenery.weather = Weather::Night;
                entry.is_offered = |context| context.settings.sound;
                entries.push(entry);
            }
            Mode::Guess => entries.extend(settings.puzzles.iter().find_map(routes::guess_entry)),
            Mode::Tale => {
                for (i, listing) in settings.puzzles.iter().enumerate() {
                    let part = if i < FIRST_TALES { &mut entries } else { &mut more_tales };
                    part.push(listing_entry(listing, purpose_of_hearing(listing, settings)));
                }
            }
            Mode::Play => {
                let (label, poster) =
                    (Message::new("menu-play"), poster(&["boat", "lamp", "tree"]));
                let entry = Entry::of_a_menu(label, poster, routes::play_menu);
                entries.push(entry.leading_to(Bookmark::menu(Purpose::Play)));
            }
            Mode::Watch => {
                if let Some(listing) = settings.puzzles.iter().find(|it| it.is_watchable) {
                    let mut entry = listing_entry(listing, Purpose::Watch);
                    (entry.label, entry.picture.figures) =
                        (Message::new("menu-watch"), poster(&["eye"]));
                    entries.push(entry);
                }
            }
            Mode::Race => {
                let (label, poster) =
                    (Message::new("menu-race"), poster(&["hare", "tortoise", "flag"]));
                let entry = Entry::of_a_menu(label, poster, routes::race_menu);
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
    entries
}

/// Gives an entry the picture of an animal beside a thing.
fn door(mut entry: Entry, host: &'static str, prop: &'static str) -> Entry {
    entry.picture = Door { figures: vec![Figure(host)], prop: Some(Figure(prop)), ..entry.picture };
    entry
}
