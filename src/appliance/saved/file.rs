//! One saved file, of any format: how it is read, kept aside and replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text_file;

/// Three players at the end of the path need less than half of this.
const LARGEST: u64 = 1 << 20;

pub const DAMAGED: &str = "it is damaged";

/// How what the box knows is laid out in a file.
pub trait Format {
    /// The file's name without `.toml`, and what the log calls its content.
    const NAME: &str;
    const VERSION: u32;

    type Content: Clone + Default + PartialEq;
    /// The file's keys, but for `version`.
    type Keys: Serialize + DeserializeOwned;

    fn keys(&self, content: &Self::Content) -> Self::Keys;

    /// An error says what is wrong with the keys.
    fn content(&self, keys: Self::Keys) -> Result<Self::Content, &'static str>;

    /// Takes in what must not be lost from the copy on the disk, which is about to be replaced.
    fn merge(_own: &mut Self::Content, _on_the_disk: Self::Content) {}

    fn text(&self, content: &Self::Content) -> Result<String, String> {
        let versioned = Versioned { version: Self::VERSION, keys: self.keys(content) };
        toml::to_string(&versioned).map_err(|error| error.to_string())
    }

    fn parse(&self, text: &str) -> Result<Self::Content, &'static str> {
        /// A later version may have changed everything but this.
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        if toml::from_str(text).is_ok_and(|Head { version }| version > Self::VERSION) {
            return Err("it is from a later release");
        }
        match toml::from_str(text) {
            Ok(Versioned { version, keys }) if version == Self::VERSION => self.content(keys),
            _ => Err(DAMAGED),
        }
    }
}

#[derive(Deserialize, Serialize)]
struct Versioned<Keys> {
    version: u32,
    #[serde(flatten)]
    keys: Keys,
}

pub struct SavedFile<F: Format> {
    format: F,
    path: PathBuf,
    /// What needs no saving: what was last read or written.
    pub saved: F::Content,
}

impl<F: Format> SavedFile<F> {
    /// A file that is missing, or cannot be understood, gives the default.
    pub fn open(format: F, folder: &Path, log: &mut Vec<String>) -> Self {
        let path = folder.join(F::NAME).with_extension("toml");
        let mut file = Self { format, path, saved: F::Content::default() };
        match file.read(log) {
            Ok(content) => file.saved = content,
            Err(problem) => log.push(format!("starting without the saved {}: {problem}", F::NAME)),
        }
        file
    }

    /// Writes the content if it is new. An error is a line for the log, and leaves it new.
    pub fn save(&mut self, content: &F::Content, log: &mut Vec<String>) -> Result<(), String> {
        if *content == self.saved {
            return Ok(());
        }
        let failed = |cause| format!("cannot save {}: {cause}", self.path.display());
        let mut content = content.clone();
        F::merge(&mut content, self.read(log).map_err(failed)?);
        let text = self.format.text(&content).map_err(failed)?;
        self.replace(&text).map_err(|error| failed(error.to_string()))?;
        self.saved = content;
        Ok(())
    }

    /// A file that cannot be understood is renamed, so that it is never written over. An error
    /// means that it is still in the way.
    fn read(&self, log: &mut Vec<String>) -> Result<F::Content, String> {
        if fs::symlink_metadata(&self.path).is_err_and(|it| it.kind() == ErrorKind::NotFound) {
            return Ok(F::Content::default());
        }
        let text = text_file::read_exactly(&self.path, LARGEST);
        let cause = match text.and_then(|text| Ok(self.format.parse(&text)?)) {
            Ok(content) => return Ok(content),
            Err(cause) => cause,
        };
        let numbered = |number| self.path.with_file_name(format!("{}-kept-{number}.toml", F::NAME));
        let aside = (1..u32::MAX).map(numbered).find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&self.path, &aside)
            .map_err(|error| format!("{cause}, and it cannot be put aside: {error}"))?;
        let (path, aside) = (self.path.display(), aside.display());
        log.push(format!("doing without {path}: {cause}. It is kept as {aside}"));
        Ok(F::Content::default())
    }

    /// The draft is whole and on the disk before it takes the file's name, so a kill or a power cut
    /// leaves the old file or the new one. Its name is fixed, so that drafts cannot pile up.
    fn replace(&self, text: &str) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let draft = self.path.with_extension("new");
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, &self.path)?;
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    }
}
