//! A puzzle file's text, into a puzzle of either family.

use std::path::Path;
use std::rc::Rc;

use toml::de::DeTable;

use super::file::keys::{COMMON_KEYS, CROSSING_KEYS, FOREST_KEYS};
use super::file::table::Table;
use super::file::{Blame, Mistake, crossing, forest};
use super::listing::{Listing, Setup};
use crate::story::cast::Kind;
use crate::story::cover::Cover;
use crate::story::crossing::CrossingStory;
use crate::story::forest::ForestStory;
use crate::text_file::line_at;
use crate::toml_file::Parsed;
use crate::view::OwnPicture;
use crate::words::Message;

const VERSION: u32 = 1;
const LONGEST_TITLE: usize = 200;
const LONGEST_INTRO: usize = 4000;

const HEADING_ADVICE: &str = "Begin each animal, meal, traveller or rule with a line of its own in double brackets, such as [[animal]]";

/// What a file describes.
pub enum PuzzleFile {
    Crossing(CrossingStory),
    Forest(ForestStory),
}

impl PuzzleFile {
    fn kinds(&self) -> &[Kind] {
        match self {
            Self::Crossing(crossing) => &crossing.kinds,
            Self::Forest(forest) => &forest.kinds,
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.kinds().iter().map(|kind| kind.name.clone()).collect()
    }

    /// The pictures that its author made. `file` is where the puzzle was read from.
    pub fn pictures(&self, file: &Path) -> Vec<OwnPicture> {
        let own = |kind: &Kind| {
            let (source, owner) = (kind.picture.clone()?, kind.name.clone());
            Some(OwnPicture { figure: kind.figure, source, owner, file: file.into() })
        };
        self.kinds().iter().filter_map(own).collect()
    }

    /// An error says why the box cannot offer it.
    pub fn listing(self, name: &str) -> Result<Listing, Message> {
        let names = self.names();
        let (title, setup) = match self {
            Self::Crossing(it) => (it.wording.title.clone(), crossing::setup(it)?),
            Self::Forest(it) => (it.cover.title.clone(), Setup::Dials(Rc::new(it.dials()))),
        };
        Ok(Listing { names, ..Listing::new(name, title, setup) })
    }
}

/// The title is `translated`, or else the file's own, or else `name`.
pub fn parse(text: &str, name: &str, translated: Option<&Message>) -> Result<PuzzleFile, Blame> {
    let parsed = Parsed::new(text, HEADING_ADVICE);
    let read = |table: &DeTable<'_>| read(Table::whole(table), name, translated);
    let puzzle = match parsed.explained_error(|table| Vec::from_iter(read(table).err())) {
        Some(mistake) => Err(mistake),
        None => read(&parsed.table),
    };
    puzzle.map_err(|Mistake { at, cause }| Blame { line: line_at(text, at).0, cause })
}

fn read(file: Table<'_>, name: &str, translated: Option<&Message>) -> Result<PuzzleFile, Mistake> {
    if let Some(version) = file.number("version", 1..=u32::MAX)?.filter(|&it| it != VERSION) {
        let cause = Message::new("mistake-version").with("typed", version).with("most", VERSION);
        return Err(file.mistake("version", cause));
    }
    let cover = Cover {
        title: translated
            .cloned()
            .unwrap_or(Message::verbatim(file.text("title", LONGEST_TITLE)?.unwrap_or(name))),
        intro: file.text("intro", LONGEST_INTRO)?.map(Message::verbatim),
    };
    match (file.has("animal"), file.has("traveller")) {
        (true, false) => forest::read(file, cover).map(PuzzleFile::Forest),
        (false, true) => crossing::read(file, cover).map(PuzzleFile::Crossing),
        (true, true) => Err(file.wrong("traveller", "mistake-two-families")),
        (false, false) => {
            file.allow(
                &[
                    &COMMON_KEYS[..],
                    &forest::HEADINGS,
                    &FOREST_KEYS,
                    &CROSSING_KEYS,
                    &crossing::HEADINGS,
                ]
                .concat(),
            )?;
            Err(file.wrong("", "mistake-nobody"))
        }
    }
}
