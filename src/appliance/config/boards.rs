//! The key `board`. A board is data: to add one, add a table to `boards.toml`.

use toml::de::{DeTable, DeValue};

use crate::toml_file::{Expected, Value};

const BOARDS: &str = include_str!("boards.toml");

/// What a parent chooses a board by.
#[derive(Clone, Debug)]
pub struct Board {
    pub name: String,
    pub sold_as: String,
    pub has_sound: bool,
}

/// Each board's name and table, in the file's order.
fn tables() -> Vec<(String, DeTable<'static>)> {
    let mut boards: Vec<_> =
        DeTable::parse_recoverable(BOARDS).0.into_inner().into_iter().collect();
    boards.sort_by_key(|(name, _)| name.span().start);
    let mut tables = Vec::new();
    for (name, table) in boards {
        let table = table.get_ref().as_table().cloned().unwrap_or_default();
        tables.push((name.into_inner().into_owned(), table));
    }
    tables
}

pub fn boards() -> Vec<Board> {
    let describe = |(name, table): (String, DeTable<'_>)| {
        let sold_as = table.get("sold_as").and_then(|it| it.get_ref().as_str()).unwrap_or(&name);
        Board { sold_as: sold_as.into(), has_sound: table.contains_key("sound_card"), name }
    };
    tables().into_iter().map(describe).collect()
}

pub fn board_named(typed: &str) -> Result<Board, Expected> {
    let boards = boards();
    let choices: Vec<_> = boards.iter().map(|board| (board.name.as_str(), board)).collect();
    Value(&DeValue::String(typed.into())).word(&choices).cloned().map_err(|it| format!("use {it}"))
}

/// The table of the board that a value names.
pub(super) fn named(name: Value<'_>) -> Result<DeTable<'static>, Expected> {
    let tables = tables();
    let choices: Vec<_> = tables.iter().map(|(name, table)| (name.as_str(), table)).collect();
    name.word(&choices).cloned()
}

pub(super) fn overlay(value: Value<'_>) -> Result<String, Expected> {
    let line = value.0.as_str().filter(|line| line.contains('='));
    line.map(str::to_owned).ok_or_else(|| "a line of config.txt".into())
}
