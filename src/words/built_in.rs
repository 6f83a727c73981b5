//! The languages that are built into the program: one for each folder in `words/`.

use include_dir::{Dir, File, include_dir};

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/words");

/// The default language, and the one that fills the gaps of a language from a user's file.
pub const ENGLISH: &str = "en";

pub fn codes() -> Vec<&'static str> {
    FOLDERS.dirs().filter_map(|folder| folder.path().to_str()).collect()
}

/// A language's files as one, or `None` if there is no such language.
pub fn source(code: &str) -> Option<String> {
    let files = FOLDERS.get_dir(code)?.files();
    let fluent = files.filter(|file| file.path().extension().is_some_and(|end| end == "ftl"));
    Some(fluent.filter_map(File::contents_utf8).collect::<Vec<_>>().join("\n"))
}

/// What a language calls itself, found without parsing its messages.
pub fn name(code: &str) -> Option<String> {
    source(code)?.lines().find_map(|line| line.strip_prefix("language-name = ")).map(str::to_owned)
}

/// The messages that a language once had for others to refer to, as a user's file still may.
pub fn retired_helpers(code: &str) -> &'static str {
    FOLDERS
        .get_file(format!("retired-{code}.ftl"))
        .and_then(File::contents_utf8)
        .unwrap_or_default()
}
