//! The keys `puzzles` and `puzzle_folder`.

use std::path::Path;
use std::rc::Rc;

use super::Config;
use super::value::{Expected, Value};
use crate::puzzle::{self, CLASSICS};
use crate::vocabulary::Exhibit;

pub const USUAL_FOLDER: &str = "/etc/talebox.d";

impl Config {
    /// A file's puzzle comes before the built-in ones from files, and replaces one of its name.
    /// With the name of a classic it keeps its ending, so that an older config means what it did.
    pub fn add_puzzle(&mut self, mut exhibit: Exhibit) {
        if self.exhibits[..CLASSICS]
            .iter()
            .any(|classic| classic.name.eq_ignore_ascii_case(&exhibit.name))
        {
            exhibit.name += ".toml";
        }
        self.exhibits.retain(|other| other.name != exhibit.name);
        self.exhibits.insert(CLASSICS, Rc::new(exhibit));
        self.settings.puzzles.clone_from(&self.exhibits);
    }

    pub(super) fn read_puzzles(&mut self, folder: &Path) {
        self.puzzle_folder = Some(folder.into());
        for (name, file) in puzzle::read_folder(folder).into_iter().rev() {
            match file {
                Ok(exhibit) => self.add_puzzle(exhibit),
                Err(problem) => self.broken_puzzles.insert(0, (name, problem)),
            }
        }
    }
}

/// The name of a broken file is allowed, and stands for nothing.
pub(super) fn choose(config: &mut Config, value: Value<'_>) -> Result<(), Expected> {
    let sound = config.exhibits.iter().map(|exhibit| (exhibit.name.as_str(), Some(exhibit)));
    let broken = config.broken_puzzles.iter().map(|(name, _)| (name.as_str(), None));
    let names: Vec<_> =
        sound.chain(broken).map(|(name, exhibit)| (name.to_owned(), exhibit)).collect();
    let with_endings: Vec<_> =
        names[CLASSICS..].iter().map(|(name, it)| (format!("{name}.toml"), *it)).collect();
    let choice = |item: Value<'_>| match with_endings.iter().find(|(name, _)| item.is(name)) {
        Some(&(_, exhibit)) => Ok(exhibit),
        None => item.word(&names.iter().map(|(name, it)| (name.as_str(), *it)).collect::<Vec<_>>()),
    };
    if let Some(chosen) = value.unless("all", |value| value.list(choice))? {
        config.settings.puzzles = chosen.into_iter().flatten().cloned().collect();
    }
    Ok(())
}
