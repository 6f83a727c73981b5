//! What the puzzle files of both families have. Each mistake gets its line, its cause and the fix.

pub mod names;
pub mod table;

use crate::name;
use crate::puzzle::cast;
use crate::text_file::{nearest, quote};
use crate::toml_file::Mistake;
use crate::vocabulary::Figure;
use names::{Member, give_pictures};
use table::Table;

const LONGEST_NAME: usize = 40;

pub const COMMON_KEYS: [&str; 3] = ["version", "title", "intro"];

pub const MEMBER_KEYS: [&str; 4] = ["name", "plural", "count", "picture"];

pub fn members(tables: &[Table<'_>], most: u16) -> Result<Vec<Member>, Mistake> {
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
