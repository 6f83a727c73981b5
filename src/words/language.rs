//! From a language's code, and perhaps a user's words file, to its words.

use std::io;
use std::path::{Path, PathBuf};

use unic_langid::LanguageIdentifier;

use super::built_in::{self, ENGLISH};
use super::{Words, merge};
use crate::file_name;
use crate::text_file::{self, quote};

const LARGEST_FILE: u64 = 1 << 20;

/// The code as it is usually written. A region is dropped if the language is built in: "`de_AT`" is "de".
pub fn language_code(typed: &str) -> Result<String, String> {
    match typed.trim().parse::<LanguageIdentifier>() {
        Ok(id) if built_in::codes().contains(&id.language.as_str()) => Ok(id.language.to_string()),
        Ok(id) if id.language.as_str().len() <= 3 && !id.language.is_empty() => Ok(id.to_string()),
        _ => Err(unknown(typed)),
    }
}

fn unknown(code: &str) -> String {
    format!(
        "there is no language {}: use {}, or give another's code and a words file",
        quote(code),
        built_in::codes().join(", ")
    )
}

/// A file overrides any messages of a built-in language, or supplies a new language. An error
/// names the file, the line and the cause.
pub fn load(code: &str, file: Option<&Path>) -> Result<Words, String> {
    let own = built_in::source(code);
    let Some(path) = file else {
        return own.map(|source| Words::new(code, source)).ok_or_else(|| unknown(code));
    };
    let is_new = own.is_none();
    let base = own.unwrap_or_else(|| english_for(code)) + "\n" + built_in::retired_helpers(code);
    let path = &file_meant(path).map_err(|error| format!("{}: {error}", path.display()))?;
    text_file::read_exactly(path, LARGEST_FILE)
        .and_then(|text| merge::merge(code, &base, &text, is_new))
        .map_err(|cause| format!("{}: {cause}", path.display()))
}

/// Notepad adds `.txt` to the name that was typed, and Windows then hides it.
pub fn file_meant(typed: &Path) -> io::Result<PathBuf> {
    let path = file_name::find(typed)?;
    let from_notepad = file_name::find(&typed.with_added_extension("txt"))?;
    Ok(if !path.exists() && from_notepad.exists() { from_notepad } else { path })
}

/// The English that fills the gaps of another language. It is formatted by that language's plural
/// rules, in which "one" may mean 21 too, so its singular is chosen by the number itself.
fn english_for(code: &str) -> String {
    let english = built_in::source(ENGLISH).unwrap_or_default().replace("[one]", "[1]");
    english.replace("language-name = English", &format!("language-name = {code}"))
}
