//! The key `board`. A board is data: to add one, add a table to `boards.toml`.

use toml::de::DeTable;

use crate::toml_file::{Expected, Value};

const BOARDS: &str = include_str!("boards.toml");

/// The table of the board that a value names.
pub(super) fn named(name: Value<'_>) -> Result<DeTable<'static>, Expected> {
    let boards = DeTable::parse_recoverable(BOARDS).0.into_inner();
    let mut in_order: Vec<_> = boards.iter().collect();
    in_order.sort_by_key(|(name, _)| name.span().start);
    let tables: Vec<_> =
        in_order.iter().map(|(name, table)| (name.get_ref().as_ref(), table.get_ref())).collect();
    Ok(name.word(&tables)?.as_table().cloned().unwrap_or_default())
}

/// Spaces separate the lines on their way to `config.txt`, so a line may hold none.
pub(super) fn overlay(value: Value<'_>) -> Result<String, Expected> {
    let line = value.0.as_str().filter(|line| line.contains('=') && !line.contains(' '));
    line.map(str::to_owned).ok_or_else(|| "a line of config.txt, without spaces".into())
}

#[cfg(feature = "web")]
pub fn board_names() -> impl Iterator<Item = &'static str> {
    BOARDS.lines().filter_map(|line| Some(line.strip_prefix('[')?.trim_matches(['"', ']'])))
}
