//! The folder of saved files, and how one is read and replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use crate::text_file;

pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// In the folder that systemd provides, or else in the user's own.
    #[cfg(feature = "cli")]
    pub fn usual() -> Option<Self> {
        let own = || Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("talebox"));
        std::env::var_os("STATE_DIRECTORY").map(PathBuf::from).or_else(own).map(Self::in_folder)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// A missing file gives the default. An error is a line for the log, which calls the file's
    /// content `what`.
    pub(super) fn read<T: Default>(
        &self,
        name: &str,
        what: &str,
        parse: impl FnOnce(&str) -> Result<T, &'static str>,
    ) -> Result<T, String> {
        let path = self.path(name);
        let content = match text_file::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
            Err(error) => Err(error.to_string()),
            Ok(text) => parse(&text).map_err(str::to_owned),
        };
        content.map_err(|cause| format!("ignoring the saved {what} in {}: {cause}", path.display()))
    }

    /// An error is a line for the log.
    pub(super) fn write(
        &self,
        name: &str,
        what: &str,
        content: &impl Serialize,
    ) -> Result<(), String> {
        let text = toml::to_string(content).map_err(io::Error::other);
        text.and_then(|text| self.replace(name, &text)).map_err(|error| {
            format!("cannot save the {what} in {}: {error}", self.folder.display())
        })
    }

    /// The draft is whole and on the disk before it takes the file's name, so a kill or a power cut
    /// leaves the old file or the new one. Its name is fixed, so that drafts cannot pile up.
    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let path = self.path(name);
        let draft = path.with_extension("new");
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, path)?;
        if cfg!(unix) { File::open(&self.folder)?.sync_all() } else { Ok(()) }
    }
}
