//! Opens the screens that a description stands for, as if a visitor had gone through the menus.

use super::description::{Description, NoGame, Purpose, Variant};
use super::routes;
use super::screen::{Context, Screen};
use crate::text_file::quote;
use crate::vocabulary::{Exhibit, Setup};

type Screens = Vec<Box<dyn Screen>>;

/// An error says what is wrong with the description.
pub fn screens(description: &Description, context: &mut Context) -> Result<Screens, String> {
    let purpose = description.purpose;
    let mut screens: Screens = vec![Box::new(routes::top_menu(context))];
    match purpose {
        Purpose::Play => screens.push(routes::play_menu(context)),
        Purpose::Race => screens.push(routes::race_menu(context)),
        Purpose::Tale | Purpose::Watch => {}
    }
    if screens.len() > 1 && !screens[0].point_at(&Description::menu(purpose)) {
        return Err("the box does not have that mode".into());
    }
    let settings = context.settings.clone();
    if let Some(exhibit) = description.exhibit(&settings)? {
        open_puzzle(description, exhibit, &mut screens, context)?;
    }
    Ok(screens)
}

/// Goes on from the menu that lists the puzzle.
fn open_puzzle(
    description: &Description,
    exhibit: &Exhibit,
    screens: &mut Screens,
    context: &mut Context,
) -> Result<(), String> {
    let purpose = description.purpose;
    let variant = match (&description.variant, context.dials.get(&exhibit.name)) {
        (Variant::Usual, Some(counts)) => Variant::Counts(counts.clone()),
        (variant, _) => variant.clone(),
    };
    let game = match variant.game(exhibit) {
        Ok(game) => Some(game),
        Err(NoGame::Objection(_)) => None,
        Err(NoGame::Unknown(problem)) => return Err(problem),
    };

    let is_challenge = matches!(variant, Variant::Challenge(_));
    let listed = if is_challenge { variant.clone() } else { Variant::Usual };
    let entry = Description::entry(purpose, exhibit, listed);
    if !screens.last_mut().is_some_and(|menu| menu.point_at(&entry)) {
        return Err(format!("the box does not offer {} in that mode", quote(&exhibit.name)));
    }

    if !is_challenge && !matches!(exhibit.setup, Setup::Single(_)) {
        if let Variant::Counts(counts) = &variant {
            context.dials.insert(exhibit.name.clone(), counts.clone());
        }
        let mut setup = routes::setup_screen(exhibit, purpose, context);
        setup.point_at(&Description::entry(purpose, exhibit, variant));
        screens.push(setup);
        if !description.is_started && description.moves.is_empty() {
            return Ok(());
        }
    }

    let mut game = game.ok_or("the counts make no puzzle")?;
    description.make_moves(game.as_mut())?;
    screens.push(routes::start(game, purpose, context));
    Ok(())
}
