//! The form's changes to a puzzle file, which leave the rest of its text as it was.

use serde::Deserialize;
use serde_json::Value as Json;
use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value};
use toml_parser::lexer::TokenKind;
use wasm_bindgen::prelude::wasm_bindgen;

/// An `Edit` of `web/types.d.ts`. A value of null removes what it names.
#[derive(Deserialize)]
#[serde(untagged)]
enum Edit {
    Key { heading: String, place: usize, key: String, value: Json },
    Table { heading: String, place: usize, value: Json },
    Top { key: String, value: Json },
    Rename { heading: String, to: String },
}

/// The file as JSON, unless it is not TOML.
#[wasm_bindgen]
pub fn outline(text: &str) -> Option<String> {
    serde_json::to_string(&text.parse::<toml::Table>().ok()?).ok()
}

/// The text after a list of `Edit`s. The comments of whatever they remove move to its end.
#[wasm_bindgen]
pub fn edited(text: &str, edits: &str) -> Result<String, String> {
    let mut file: DocumentMut = text.parse().map_err(|error| format!("{error}"))?;
    for edit in serde_json::from_str::<Vec<Edit>>(edits).map_err(|error| error.to_string())? {
        apply(&mut file, edit);
    }
    let edited = file.to_string();
    let (mut kept, mut ending) = (comments(&edited), String::new());
    for comment in comments(text) {
        match kept.iter().position(|&it| it == comment) {
            Some(place) => drop(kept.remove(place)),
            None => ending.extend([comment, "\n"]),
        }
    }
    let line_break = if ending.is_empty() || edited.ends_with('\n') { "" } else { "\n" };
    Ok([&edited, line_break, &ending].concat())
}

fn comments(text: &str) -> Vec<&str> {
    let tokens = toml_parser::Source::new(text).lex().filter(|it| it.kind() == TokenKind::Comment);
    tokens.filter_map(|it| text.get(it.span().start()..it.span().end())).collect()
}

fn apply(file: &mut DocumentMut, edit: Edit) {
    let mut change = |heading: &str, new_heading: &str, change: &dyn Fn(&mut ArrayOfTables)| {
        let old = file.remove(heading).and_then(|item| item.into_array_of_tables().ok());
        let mut tables = old.unwrap_or_default();
        change(&mut tables);
        // An empty list of animals still says which family the puzzle is of.
        if !tables.is_empty() {
            file.insert(new_heading, tables.into());
        } else if ["animal", "traveller"].contains(&new_heading) {
            file.insert(new_heading, toml_edit::Array::new().into());
        }
    };
    match edit {
        Edit::Top { key, value } => set(file, &key, &value),
        Edit::Rename { heading, to } => change(&heading, &to, &|_| {}),
        Edit::Key { heading, place, key, value } => change(&heading, &heading, &|tables| {
            if let Some(table) = tables.get_mut(place) {
                set(table, &key, &value);
            }
        }),
        Edit::Table { heading, place, value } => {
            change(&heading, &heading, &|tables| match value_of(&value) {
                Some(Value::InlineTable(new)) => tables.push(new.into_table()),
                _ if place < tables.len() => drop(tables.remove(place)),
                _ => {}
            });
        }
    }
}

/// A value that is replaced keeps the comment beside it.
fn set(table: &mut Table, key: &str, value: &Json) {
    match (table.get_mut(key), value_of(value)) {
        (Some(Item::Value(old)), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (_, Some(new)) => drop(table.insert(key, new.into())),
        (_, None) => drop(table.remove(key)),
    }
}

fn value_of(json: &Json) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number.as_i64()?.into(),
        Json::String(text) => text.into(),
        Json::Array(items) => items.iter().filter_map(value_of).collect(),
        Json::Object(fields) => {
            let entries = fields.iter().filter_map(|(key, value)| Some((key, value_of(value)?)));
            entries.collect::<InlineTable>().into()
        }
    })
}
