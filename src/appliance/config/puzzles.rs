//! The keys `puzzles` and `puzzle_folder`.

use std::path::Path;
use std::rc::Rc;

use super::{Config, SANDBOX_ADVICE, is_hidden_from_the_service};
use crate::engine::Counts;
use crate::library::{self, CLASSICS, Listing};
use crate::toml_file::{Expected, Value};
use crate::view::OwnPicture;
use crate::words::Words;
use crate::{file_name, name, render};

pub const USUAL_FOLDER: &str = "/etc/talebox.d";

impl Config {
    /// A file's puzzle comes before the built-in ones from files, and replaces one of its name.
    /// With the name of a classic it keeps its ending, so that an older config means what it did.
    pub fn add_puzzle(&mut self, mut listing: Listing) {
        if self.listings[..CLASSICS].iter().any(|classic| name::same(&classic.name, &listing.name))
        {
            listing.name += ".toml";
        }
        self.listings.retain(|other| !name::same(&other.name, &listing.name));
        self.listings.insert(CLASSICS, Rc::new(Listing { is_own: true, ..listing }));
        self.settings.puzzles.clone_from(&self.listings);
    }

    /// The counts on each puzzle's dials, before any have been saved.
    pub fn starting_counts(&self) -> Counts {
        let mut counts = self.settings.start.clone();
        for listing in &self.listings {
            if let Some(set) = listing.dials() {
                counts.entry(listing.name.clone()).or_insert_with(|| set.starts());
            }
        }
        counts
    }

    /// The pictures that users made for the puzzles on offer.
    pub fn pictures(&self) -> Vec<OwnPicture> {
        self.settings.puzzles.iter().flat_map(|listing| listing.pictures.clone()).collect()
    }

    /// A line for the log about each name that a display cannot show.
    pub fn unshown_names(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let of_the_puzzles = self.settings.puzzles.iter().map(|it| (it.name.as_str(), &it.names));
        for (owner, names) in of_the_puzzles.chain([("children", &self.settings.children)]) {
            for warning in render::unshown(names) {
                lines.push(format!("{owner}: {}", Words::english().text(&warning)));
            }
        }
        lines
    }

    /// The usual folder need not be there, but one that the config names should be.
    pub(super) fn read_puzzles(&mut self, folder: &Path, is_named: bool) {
        let folder = &match file_name::find(folder) {
            Ok(found) => found,
            Err(error) => {
                self.broken_puzzles.push((String::new(), format!("{}: {error}", folder.display())));
                return;
            }
        };
        self.puzzle_folder = Some(folder.into());
        if is_named && matches!(folder.try_exists(), Ok(false)) {
            let fix = if is_hidden_from_the_service(folder) {
                SANDBOX_ADVICE
            } else {
                "Make it, or correct puzzle_folder in the config"
            };
            let problem = format!("{}: there is no such folder. {fix}", folder.display());
            self.broken_puzzles.push((String::new(), problem));
        }
        for (name, file) in library::read_folder(folder).into_iter().rev() {
            match file {
                Ok(listing) => self.add_puzzle(listing),
                Err(problem) => self.broken_puzzles.insert(0, (name, problem)),
            }
        }
    }
}

/// Whether a name in the config means a puzzle or a file. A file's ending may be typed too.
fn means(typed: &str, name: &str) -> bool {
    [name, &format!("{name}.toml")]
        .iter()
        .any(|name| name::same(typed, name) || file_name::is_listed_as(typed.trim(), name))
}

/// The name of a broken file stands for nothing. That is a mistake only if no puzzle is left.
pub(super) fn choose(config: &mut Config, value: Value<'_>) -> Result<(), Expected> {
    let (listings, broken) = (&config.listings, &config.broken_puzzles);
    let choice = |item: Value<'_>| {
        let typed = item.0.as_str().filter(|typed| !typed.is_empty());
        if let Some(typed) = typed {
            let classic = listings[..CLASSICS].iter().find(|it| name::same(typed, &it.name));
            let from_a_file = listings[CLASSICS..].iter().find(|it| means(typed, &it.name));
            if let Some(listing) = classic.or(from_a_file) {
                return Ok(Ok(listing));
            }
            if let Some((_, problem)) = broken.iter().find(|(name, _)| means(typed, name)) {
                return Ok(Err(problem));
            }
        }
        Err(item.one_of(listings.iter().map(|listing| listing.name.as_str())))
    };
    // A folder that cannot be read is the likely reason for a name that is unknown.
    let folder_problem = broken.iter().find(|(name, _)| name.is_empty());
    let chosen =
        value.unless("all", |value| value.list(choice)).map_err(
            |expected| match folder_problem {
                Some((_, problem)) => format!("{expected}. {problem}"),
                None => expected,
            },
        )?;
    let Some(chosen) = chosen else { return Ok(()) };
    let sound: Vec<_> = chosen.iter().flatten().map(|&listing| Rc::clone(listing)).collect();
    if let (Some(Err(problem)), true) = (chosen.first(), sound.is_empty()) {
        return Err(format!("a puzzle that works. {problem}"));
    }
    config.settings.puzzles = sound;
    Ok(())
}
