//! Reads a puzzle file. Each mistake gets its line, its cause and the fix.

mod journey;
mod table;
mod wood;

use toml::de::DeTable;

use super::Invented;
use super::names::{Cover, Member, give_pictures};
use crate::name;
use crate::puzzle::cast;
use crate::text_file::{line_at, nearest, quote};
use crate::toml_file::{Mistake, Parsed};
use crate::vocabulary::{Figure, Message};
use table::Table;

const VERSION: u32 = 1;
const LONGEST_NAME: usize = 40;
const LONGEST_TITLE: usize = 200;
const LONGEST_INTRO: usize = 4000;

const HEADING_ADVICE: &str = "Begin each animal, meal, traveller or rule with a line of its own in double brackets, such as [[animal]]";

const COMMON_KEYS: [&str; 3] = ["version", "title", "intro"];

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
        (true, false) => wood::read(file, cover).map(Invented::Wood),
        (false, true) => journey::read(file, cover).map(Invented::Journey),
        (true, true) => Err(file.mistake(
            "traveller",
            "a file has [[animal]] for a forest or [[traveller]] for a crossing, and not both",
        )),
        (false, false) => {
            file.allow(
                &[&COMMON_KEYS[..], &wood::KEYS, &journey::SETTINGS, &journey::HEADINGS].concat(),
            )?;
            Err(file.mistake("", "nobody is in this puzzle: add [[animal]] for a forest, or [[traveller]] for a crossing"))
        }
    }
}

const MEMBER_KEYS: [&str; 4] = ["name", "plural", "count", "picture"];

fn members(tables: &[Table<'_>], most: u16) -> Result<Vec<Member>, Mistake> {
    let mut members: Vec<Member> = Vec::new();
    for &table in tables {
        let name = word(table, "name")?.ok_or_else(|| table.lacks("name = \"goat\""))?;
        if members.iter().any(|member| name::key(&member.name) == name::key(&name)) {
            let cause = format!(
                "two are called {}. Give each its own name, or keep one and set count = 2",
                quote(&name)
            );
            return Err(table.mistake("name", cause));
        }
        let count =
            table.number("count", 0..=most.into())?.map_or(1, |n| n.try_into().unwrap_or(most));
        members.push(Member::new(name, word(table, "plural")?, count, picture(table)?));
    }
    give_pictures(&mut members);
    Ok(members)
}

fn word(table: Table<'_>, key: &str) -> Result<Option<String>, Mistake> {
    match table.text(key, LONGEST_NAME)? {
        Some(word) if word.contains(char::is_control) || name::key(word).is_empty() => Err(table
            .mistake(key, format!("{} cannot be a {key}: use letters, on one line", quote(word)))),
        word => Ok(word.map(str::to_owned)),
    }
}

fn picture(table: Table<'_>) -> Result<Option<Figure>, Mistake> {
    let Some(typed) = table.text("picture", LONGEST_NAME)? else { return Ok(None) };
    let key = name::key(typed);
    let named = cast::pictures().find(|&name| name == key).map(Figure);
    let figure = named.or(cast::known(&key).map(|known| known.figure)).ok_or_else(|| {
        let guess = nearest(&key, cast::pictures()).map(|it| format!(" Did you mean {it:?}?"));
        let all = cast::pictures().collect::<Vec<_>>().join(", ");
        let cause = format!(
            "there is no picture {}.{} The pictures are {all}",
            quote(typed),
            guess.unwrap_or_default()
        );
        table.mistake("picture", cause)
    })?;
    Ok(Some(figure))
}
