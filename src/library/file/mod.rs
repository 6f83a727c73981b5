//! What the puzzle files of both families have. Each mistake gets its line, its cause and the fix.

pub mod crossing;
pub(crate) mod forest;
pub mod keys;
mod mistake;
mod pictures;
pub mod table;

use crate::name;
use crate::story::cast::Kind;
use crate::story::naming::{ARTICLES, Grammar};
use crate::text_file::quote;
use crate::words::Message;
pub use mistake::{Blame, Mistake};
use table::Table;

const LONGEST_NAME: usize = 40;

/// A kind for each table, and how many there are of each.
pub fn kinds(tables: &[Table<'_>], most: u16) -> Result<(Vec<Kind>, Vec<u16>), Mistake> {
    let (mut names, mut grammars, mut counts, mut choices) = (vec![], vec![], vec![], vec![]);
    for &table in tables {
        let name = word(table, "name")?.ok_or_else(|| table.lacks("name = \"goat\""))?;
        if names.iter().any(|other: &&str| name::same(other, name)) {
            let cause = Message::new("mistake-twins").with("typed", quote(name));
            return Err(table.mistake("name", cause));
        }
        names.push(name);
        let count = table.number("count", 0..=most.into())?;
        counts.push(count.map_or(1, |count| count.try_into().unwrap_or(most)));
        grammars.push(grammar(table)?);
        choices.push(pictures::chosen_with_looks(table, name)?);
    }
    let figures = pictures::figures(&names, &choices);
    let kind = |i: usize| Kind {
        picture: if let pictures::Choice::Own(source) = &choices[i] {
            Some(source.clone())
        } else {
            None
        },
        ..Kind::described(names[i], grammars[i], figures[i])
    };
    Ok(((0..names.len()).map(kind).collect(), counts))
}

/// The name that a key has, by itself or in braces with its grammar.
pub fn named<'a>(
    table: Table<'a>,
    key: &'static str,
) -> Result<Option<(&'a str, Grammar<'a>)>, Mistake> {
    let Some(inner) = table.inner(key) else {
        return Ok(word(table, key)?.map(|name| (name, Grammar::default())));
    };
    inner.allow(&["name", "person", "article", "gender"])?;
    let name = word(inner, "name")?.ok_or_else(|| inner.lacks("name = \"raft\""))?;
    Ok(Some((name, grammar(inner)?)))
}

fn grammar(table: Table<'_>) -> Result<Grammar<'_>, Mistake> {
    let genders = [
        ("m", "m"),
        ("f", "f"),
        ("n", "n"),
        ("masculine", "m"),
        ("feminine", "f"),
        ("neuter", "n"),
    ];
    let (article, implied) = table.choice("article", &ARTICLES.map(|it| (it.0, it)))?.unzip();
    let gender = table.choice("gender", &genders)?.or(implied.flatten());
    let is_person = table.flag("person")?;
    if article == Some("l'") && gender.is_none() {
        return Err(table.lacks("gender = \"f\""));
    } else if article.is_some() && is_person == Some(true) {
        return Err(table.wrong("article", "mistake-person"));
    }
    Ok(Grammar { plural: word(table, "plural")?, is_person, article, gender })
}

fn word<'a>(table: Table<'a>, key: &str) -> Result<Option<&'a str>, Mistake> {
    match table.text(key, LONGEST_NAME)? {
        Some(word) if word.contains(char::is_control) || name::key(word).is_empty() => {
            Err(table.mistake(key, Message::new("mistake-word").with("typed", quote(word))))
        }
        word => Ok(word),
    }
}
