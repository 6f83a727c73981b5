//! The keys `language`, `languages` and `words`.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Conflict;
use crate::words::built_in::{self, ENGLISH};
use crate::words::{self, Words};

/// The folders that the service's sandbox hides.
const HIDDEN: [&str; 5] = ["/home", "/root", "/run/user", "/tmp", "/var/tmp"];

pub const SANDBOX_ADVICE: &str =
    "The service cannot see that folder: keep the file in /etc, or on the card";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Languages {
    pub(super) first: Option<String>,
    pub(super) offered: Vec<String>,
    pub file: Option<PathBuf>,
}

pub fn is_hidden_from_the_service(path: &Path) -> bool {
    HIDDEN.iter().any(|folder| path.starts_with(folder))
}

impl Languages {
    /// The words of each language on offer. The box starts in the first. The words file belongs to
    /// the language that is not built in, if there is one, and otherwise to the first.
    pub(super) fn load(&self) -> Result<Vec<Rc<Words>>, Conflict> {
        let first = self.first.as_ref().or(self.offered.first()).map_or(ENGLISH, String::as_str);
        let mut codes = vec![first];
        codes.extend(self.offered.iter().map(String::as_str).filter(|&code| code != first));
        let owner = codes.iter().find(|code| !built_in::codes().contains(code)).unwrap_or(&first);
        let mut loaded = Vec::new();
        for code in &codes {
            let file = self.file.as_deref().filter(|_| code == owner);
            let words = words::load(code, file).map_err(|message| match file {
                None => Conflict::new(&["language", "languages"], message),
                Some(path) if is_hidden_from_the_service(path) && !path.exists() => {
                    Conflict::new(&["words"], format!("{message}. {SANDBOX_ADVICE}"))
                }
                Some(_) => Conflict::new(&["words"], message),
            })?;
            loaded.push(Rc::new(words));
        }
        Ok(loaded)
    }
}
