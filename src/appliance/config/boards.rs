//! The key `board`. A board is data: to add one, add a table to `boards.toml`.

use toml::de::DeTable;

use super::{Config, keys};
use crate::toml_file::{Expected, Value};

const BOARDS: &str = include_str!("boards.toml");

/// Sets each key that the board stands for, and its overlays.
pub(super) fn apply(config: &mut Config, name: Value<'_>) -> Result<(), Expected> {
    let boards = DeTable::parse_recoverable(BOARDS).0.into_inner();
    let mut in_order: Vec<_> = boards.iter().collect();
    in_order.sort_by_key(|(name, _)| name.span().start);
    let tables: Vec<_> =
        in_order.iter().map(|(name, table)| (name.get_ref().as_ref(), table.get_ref())).collect();
    for (key, value) in name.word(&tables)?.as_table().into_iter().flatten() {
        if key.get_ref() == "overlays" {
            config.overlays = Value(value.get_ref()).list(overlay)?;
        } else {
            keys::set(config, key.get_ref(), value.get_ref())?;
        }
    }
    Ok(())
}

/// Spaces separate the lines on their way to `config.txt`, so a line may hold none.
fn overlay(value: Value<'_>) -> Result<String, Expected> {
    let line = value.0.as_str().filter(|line| line.contains('=') && !line.contains(' '));
    line.map(str::to_owned).ok_or_else(|| "a line of config.txt, without spaces".into())
}

#[cfg(feature = "web")]
pub fn board_names() -> impl Iterator<Item = &'static str> {
    BOARDS.lines().filter_map(|line| Some(line.strip_prefix('[')?.trim_matches(['"', ']'])))
}
