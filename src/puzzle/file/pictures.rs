//! The picture of each animal or traveller in a file.

use super::mistake::{self, Mistake};
use super::table::Table;
use crate::name;
use crate::puzzle::cast;
use crate::vocabulary::Figure;

/// The picture that a table's `picture` key names, if it has that key.
pub fn chosen(table: Table<'_>) -> Result<Option<Figure>, Mistake> {
    let Some(typed) = table.text("picture", super::LONGEST_NAME)? else { return Ok(None) };
    let named = cast::pictures().find(|name| name::same(name, typed)).map(Figure);
    let figure = named.or(cast::known(typed).map(|known| known.figure)).ok_or_else(|| {
        table.mistake("picture", mistake::unknown("mistake-picture", typed, cast::pictures()))
    })?;
    Ok(Some(figure))
}

/// Gives each name that has no picture one that no other has. Everybody's first choice comes
/// before anybody's second.
pub fn fill_in(names: &[&str], pictures: &mut [Option<Figure>]) {
    for choices in [1, usize::MAX] {
        for (i, name) in names.iter().enumerate() {
            let free = suitable(name).take(choices).find(|&it| !pictures.contains(&Some(it)));
            pictures[i] = pictures[i].or(free);
        }
    }
}

/// The best first: the name's own picture, a badge with its initial or with another of its
/// letters, and last any badge.
fn suitable(name: &str) -> impl Iterator<Item = Figure> {
    let own = cast::known(name).map(|known| known.figure);
    let letters = name.chars().filter_map(name::bare_letter).chain(Figure::BADGES.chars());
    own.into_iter().chain(letters.filter_map(Figure::badge))
}
