//! The picture of each animal or traveller in a file.

use super::mistake::{self, Mistake};
use super::table::Table;
use crate::name;
use crate::photo::{Refusal, Source};
use crate::story::cast;
use crate::text_file::quote;
use crate::view::Figure;
use crate::words::Message;

/// A picture that is embedded may fill most of a file.
const LONGEST_VALUE: usize = 60_000;

/// What a table's `picture` key says.
#[derive(Clone)]
pub enum Choice {
    Nothing,
    BuiltIn(Figure),
    Own(Source),
}

fn chosen(table: Table<'_>) -> Result<Choice, Mistake> {
    let Some(typed) = table.text("picture", LONGEST_VALUE)? else { return Ok(Choice::Nothing) };
    match (cast::named_picture(typed), Source::parse(typed)) {
        (Some(figure), _) => Ok(Choice::BuiltIn(figure)),
        (None, Some(Ok(source))) => Ok(Choice::Own(source)),
        (None, Some(Err(Refusal::Outside))) => Err(table.mistake(
            "picture",
            Message::new("mistake-picture-outside").with("typed", quote(typed)),
        )),
        (None, Some(Err(Refusal::BadData))) => Err(table.wrong("picture", "mistake-picture-data")),
        (None, None) => {
            Err(table
                .mistake("picture", mistake::unknown("mistake-picture", typed, cast::pictures())))
        }
    }
}

/// The same, with any `skin` and `hair`. Those belong to a person's picture, which the name may imply.
pub fn chosen_with_looks(table: Table<'_>, name: &str) -> Result<Choice, Mistake> {
    let choose = |key, words: &[&'static str]| {
        table.choice(key, &words.iter().map(|&it| (it, it)).collect::<Vec<_>>())
    };
    let (skin, hair) = (choose("skin", &cast::SKINS)?, choose("hair", &cast::HAIRS)?);
    let choice = chosen(table)?;
    if skin.is_none() && hair.is_none() {
        return Ok(choice);
    }
    let figure = match choice {
        Choice::BuiltIn(figure) => Some(figure),
        Choice::Nothing => cast::picture_of(name),
        Choice::Own(_) => None,
    };
    let person = figure.filter(|figure| cast::PEOPLE.contains(&figure.0));
    let person = person.ok_or_else(|| table.lacks("picture = \"girl\""))?;
    Ok(Choice::BuiltIn(person.with_looks(skin.unwrap_or_default(), hair.unwrap_or_default())))
}

/// Gives each name that has no built-in picture one that no other has. Everybody's first choice
/// comes before anybody's second. A user's own picture gets a badge to stand in for it.
pub fn figures(names: &[&str], choices: &[Choice]) -> Vec<Option<Figure>> {
    let built_in =
        |choice: &Choice| if let Choice::BuiltIn(figure) = choice { Some(*figure) } else { None };
    let mut figures: Vec<_> = choices.iter().map(built_in).collect();
    for tries in [1, usize::MAX] {
        for (i, (name, choice)) in names.iter().zip(choices).enumerate() {
            let own = cast::picture_of(name).filter(|_| !matches!(choice, Choice::Own(_)));
            let suitable = own.into_iter().chain(badges(name));
            let free = suitable.take(tries).find(|&it| !figures.contains(&Some(it)));
            figures[i] = figures[i].or(free);
        }
    }
    for (figure, choice) in figures.iter_mut().zip(choices) {
        if let (Some(badge), Choice::Own(source)) = (figure, choice) {
            *badge = Figure::own(*badge, source);
        }
    }
    figures
}

/// The best first: a badge with the name's initial or with another of its letters, and last any.
fn badges(name: &str) -> impl Iterator<Item = Figure> {
    name.chars()
        .filter_map(name::bare_letter)
        .chain(Figure::BADGES.chars())
        .filter_map(Figure::badge)
}
