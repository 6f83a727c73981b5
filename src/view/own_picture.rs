//! A picture that a user made.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

use super::figure::Figure;
use crate::file_name;
use crate::photo::{Cutout, Source};
use crate::text_file::quote;

/// Stands between the badge and the number in the name of such a picture's figure.
const MARK: char = '@';

#[derive(Clone)]
pub struct OwnPicture {
    pub figure: Figure,
    pub source: Source,
    /// Whose picture it is, and the puzzle file that says so.
    pub owner: String,
    pub file: PathBuf,
}

impl OwnPicture {
    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(Path::new(""))
    }

    /// `None` if the picture is a part of the puzzle file.
    pub fn path(&self) -> Option<PathBuf> {
        let Source::File(name) = &self.source else { return None };
        file_name::find(&self.folder().join(name)).ok()
    }

    pub fn load(&self) -> Result<Cutout, String> {
        self.source.load(self.folder()).map_err(|problem| self.blame(&problem))
    }

    /// A message that names the puzzle file and the picture.
    pub fn blame(&self, problem: &dyn std::fmt::Display) -> String {
        let picture = match &self.source {
            Source::File(name) => format!("{name:?}"),
            Source::Embedded(_) => format!("of {}", quote(&self.owner)),
        };
        format!("{}: the picture {picture}: {problem}", self.file.display())
    }
}

impl Figure {
    /// The figure for a user's picture. It looks like the badge until the picture has been loaded.
    pub fn own(badge: Self, source: &Source) -> Self {
        Self::named(format!("{}{MARK}{:x}", badge.0, FxBuildHasher.hash_one(source)))
    }

    /// The badge of a figure for a user's picture. `None` for any other figure.
    pub fn stand_in(self) -> Option<Self> {
        self.0.split_once(MARK).map(|(badge, _)| Self(badge))
    }
}
