//! A puzzle file's text, into a puzzle of either family.

use toml::de::DeTable;

use super::Invented;
use crate::puzzle::file::COMMON_KEYS;
use crate::puzzle::file::names::Cover;
use crate::puzzle::file::table::Table;
use crate::puzzle::{crossings, forests};
use crate::text_file::line_at;
use crate::toml_file::{Mistake, Parsed};
use crate::vocabulary::Message;

const VERSION: u32 = 1;
const LONGEST_TITLE: usize = 200;
const LONGEST_INTRO: usize = 4000;

const HEADING_ADVICE: &str = "Begin each animal, meal, traveller or rule with a line of its own in double brackets, such as [[animal]]";

/// The title is `translated`, or else the file's own, or else `name`. An error begins with its line.
pub(super) fn parse(
    text: &str,
    name: &str,
    translated: Option<&Message>,
) -> Result<Invented, String> {
    let parsed = Parsed::new(text, HEADING_ADVICE);
    let read = |table: &DeTable<'_>| read(Table::whole(table), name, translated);
    let puzzle = match parsed.explained_error(|table| Vec::from_iter(read(table).err())) {
        Some(mistake) => Err(mistake),
        None => read(&parsed.table),
    };
    puzzle.map_err(|Mistake { at, cause }| format!("line {}: {cause}", line_at(text, at).0))
}

fn read(file: Table<'_>, name: &str, translated: Option<&Message>) -> Result<Invented, Mistake> {
    if let Some(version) = file.number("version", 1..=u32::MAX)?.filter(|&it| it != VERSION) {
        let cause = format!(
            "this is version {version} of the format, and this Talebox reads version {VERSION}: upgrade it"
        );
        return Err(file.mistake("version", cause));
    }
    let cover = Cover {
        title: translated
            .cloned()
            .unwrap_or(Message::verbatim(file.text("title", LONGEST_TITLE)?.unwrap_or(name))),
        intro: file.text("intro", LONGEST_INTRO)?.map(str::to_owned),
    };
    match (file.has("animal"), file.has("traveller")) {
        (true, false) => forests::file::read(file, cover).map(Invented::Wood),
        (false, true) => crossings::file::read(file, cover).map(Invented::Journey),
        (true, true) => Err(file.mistake(
            "traveller",
            "a file has [[animal]] for a forest or [[traveller]] for a crossing, and not both",
        )),
        (false, false) => {
            file.allow(
                &[
                    &COMMON_KEYS[..],
                    &forests::file::KEYS,
                    &crossings::file::SETTINGS,
                    &crossings::file::HEADINGS,
                ]
                .concat(),
            )?;
            Err(file.mistake("", "nobody is in this puzzle: add [[animal]] for a forest, or [[traveller]] for a crossing"))
        }
    }
}
