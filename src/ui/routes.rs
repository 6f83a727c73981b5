//! Which screen leads to which: the menus, and how a puzzle is started in each mode.

use super::presets::{CHALLENGES, FERRIES, Setup};
use super::screen::{Context, Screen};
use super::screens::{
    Dials, Entry, FOREST_DIALS, Menu, Pages, Play, RIVER_DIALS, Race, SelfTest, Solvable,
    TaleScreen, Watch,
};
use super::settings::{Exhibit, Mode, Settings};
use crate::puzzle::ferry::Ferry;
use crate::puzzle::forest::Forest;
use crate::puzzle::river::{Animals, River};
use crate::tale::language::{self, screen as say};
use crate::tale::{Telling, words};

/// The screens of a box that has just been switched on: the menu, and its first entry open.
pub fn home(context: &mut Context) -> Vec<Box<dyn Screen>> {
    if let Some(complaint) = &context.settings.complaint {
        return vec![Pages::open("bad-config", vec![words([complaint])], context)];
    }
    let menu = main_menu(&context.settings);
    let first = menu.open_selected(context);
    std::iter::once(Box::new(menu) as Box<dyn Screen>).chain(first).collect()
}

/// The nth tale of the attract mode. It is always folded, so it soon ends.
pub fn attraction(n: usize, context: &mut Context) -> Box<dyn Screen> {
    let offered: Vec<_> = challenges(&context.settings).collect();
    let setup = offered.get(n % offered.len().max(1)).map_or(CHALLENGES[0].1, |&&(_, setup)| setup);
    or_objection(start(setup, Use::Tell { every_move: false }, context), context)
}

/// What is done with a puzzle once it is set up.
#[derive(Clone, Copy)]
enum Use {
    Tell { every_move: bool },
    Watch,
    Play,
    Race,
}

fn main_menu(settings: &Settings) -> Menu {
    let mut entries = Vec::new();
    for mode in &settings.modes {
        match mode {
            Mode::Tale => entries.extend(settings.puzzles.iter().map(|&exhibit| {
                let watched = settings.watch && exhibit == Exhibit::Forest;
                puzzle_entry(
                    exhibit,
                    if watched {
                        Use::Watch
                    } else {
                        Use::Tell { every_move: settings.every_meal }
                    },
                )
            })),
            Mode::Play => entries.push(Entry::new(say::PLAY, |context| {
                let ready =
                    challenges(&context.settings).map(|preset| preset_entry(*preset, Use::Play));
                let own = context
                    .settings
                    .puzzles
                    .iter()
                    .map(|&exhibit| puzzle_entry(exhibit, Use::Play));
                Box::new(Menu::new("challenges", say::CHALLENGES, ready.chain(own).collect()))
            })),
            Mode::Watch if settings.puzzles.contains(&Exhibit::Forest) => {
                entries.push(Entry::new(say::WATCH, |_| setup_screen(Exhibit::Forest, Use::Watch)));
            }
            Mode::Watch => {}
            Mode::Race => entries.push(Entry::new(say::RACE, |context| {
                let puzzles = context
                    .settings
                    .puzzles
                    .iter()
                    .map(|&exhibit| puzzle_entry(exhibit, Use::Race));
                Box::new(Menu::new("races", say::RACE_ON, puzzles.collect()))
            })),
            Mode::SelfTest => {
                entries.push(Entry::new(say::SELF_TEST, |_| Box::new(SelfTest::default())));
            }
        }
    }
    Menu::new("menu", say::TALEBOX, entries)
}

fn challenges(settings: &Settings) -> impl Iterator<Item = &'static (&'static str, Setup)> + Clone {
    CHALLENGES.iter().filter(|(_, setup)| settings.puzzles.contains(&setup.exhibit()))
}

fn puzzle_entry(exhibit: Exhibit, purpose: Use) -> Entry {
    let label = match exhibit {
        Exhibit::Forest => say::FOREST,
        Exhibit::Ferry => say::FERRY,
        Exhibit::River => say::RIVER,
    };
    Entry::new(label, move |_| setup_screen(exhibit, purpose))
}

fn preset_entry((label, setup): (&'static str, Setup), purpose: Use) -> Entry {
    Entry::new(label, move |context| or_objection(start(setup, purpose, context), context))
}

fn setup_screen(exhibit: Exhibit, purpose: Use) -> Box<dyn Screen> {
    let dialled = move |setup, context: &mut Context| {
        let screen = start(setup, purpose, context)?;
        match (setup, purpose) {
            (Setup::Forest(counts), Use::Tell { .. } | Use::Watch) => context.told.forest = counts,
            (Setup::River(counts), Use::Tell { .. }) => context.told.river = counts,
            _ => {}
        }
        Ok(screen)
    };
    match exhibit {
        Exhibit::Forest => Box::new(Dials::new(&FOREST_DIALS, move |counts, context| {
            dialled(Setup::Forest(counts), context)
        })),
        Exhibit::River => Box::new(Dials::new(&RIVER_DIALS, move |counts, context| {
            dialled(Setup::River(counts), context)
        })),
        Exhibit::Ferry => Box::new(Menu::new(
            "ferries",
            say::WHICH_FERRY,
            FERRIES.map(|preset| preset_entry(preset, purpose)).into(),
        )),
    }
}

fn or_objection(
    started: Result<Box<dyn Screen>, &'static str>,
    context: &Context,
) -> Box<dyn Screen> {
    started.unwrap_or_else(|objection| Pages::notice("refusal", objection, context))
}

fn start(
    setup: Setup,
    purpose: Use,
    context: &mut Context,
) -> Result<Box<dyn Screen>, &'static str> {
    Ok(match setup {
        Setup::Forest([goats, wolves, lions]) => {
            let forest = Forest::new(goats, wolves, lions).map_err(|_| say::NO_PUZZLE)?;
            if let Use::Watch = purpose {
                Watch::open(forest, context)
            } else {
                open(forest, purpose, context)
            }
        }
        Setup::Ferry(eats, seats) => {
            open(Ferry::new(eats, &[], seats).map_err(|_| say::NO_PUZZLE)?, purpose, context)
        }
        Setup::River([chickens, wolves, seats]) => open(
            River::new(Animals { chickens, wolves }, seats).map_err(language::river::objection)?,
            purpose,
            context,
        ),
    })
}

fn open<P: Solvable>(puzzle: P, purpose: Use, context: &mut Context) -> Box<dyn Screen> {
    match purpose {
        Use::Play => Play::open(&puzzle, context),
        Use::Race => Race::open(&puzzle, context),
        Use::Tell { .. } | Use::Watch => {
            let telling =
                Telling::whole(puzzle.start(), matches!(purpose, Use::Tell { every_move: true }));
            puzzle.clone().solving(telling.state, context, move |outcome, context| {
                TaleScreen::open(&puzzle, outcome, &telling, context)
            })
        }
    }
}
