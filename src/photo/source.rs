//! Where a puzzle file says that a picture is.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::{Cutout, MOST_BYTES, Problem};
use crate::file_name;

const EMBEDDED_PNG: &str = "data:image/png;base64,";

#[derive(Clone, Hash)]
pub enum Source {
    /// A path from the puzzle file's folder, with `/` between its parts.
    File(String),
    /// The bytes of a PNG.
    Embedded(Vec<u8>),
}

/// Why the value of a `picture` key names no picture of the user's.
pub enum Refusal {
    Outside,
    BadData,
}

impl Source {
    /// `None` if the text is neither a file's name nor a picture itself.
    pub fn parse(typed: &str) -> Option<Result<Self, Refusal>> {
        if typed.starts_with("data:") {
            let bytes =
                typed.strip_prefix(EMBEDDED_PNG).and_then(|data| BASE64_STANDARD.decode(data).ok());
            return Some(bytes.map(Self::Embedded).ok_or(Refusal::BadData));
        }
        let path = typed.replace('\\', "/");
        let leaves = path.starts_with(['/', '~'])
            || path.contains(':')
            || path.split('/').any(|it| it == "..");
        typed.contains(['.', '/', '\\']).then_some(if leaves {
            Err(Refusal::Outside)
        } else {
            Ok(Self::File(path))
        })
    }

    /// The value of a `picture` key that holds a PNG itself.
    #[cfg(any(test, feature = "web"))]
    pub fn embedding(png: &[u8]) -> String {
        format!("{EMBEDDED_PNG}{}", BASE64_STANDARD.encode(png))
    }

    /// Opens an ordinary file within a folder. A pipe would block.
    pub fn open(folder: &Path, name: &str) -> Result<File, Problem> {
        let folder = Path::new(".").join(folder).canonicalize()?;
        let path = file_name::find(&folder.join(name))?.canonicalize()?;
        if !path.starts_with(&folder) {
            return Err(Problem::Outside);
        } else if !path.is_file() {
            return Err(io::Error::other("it is not a file").into());
        } else if path.metadata()?.len() > MOST_BYTES as u64 {
            return Err(Problem::TooManyBytes);
        }
        Ok(File::open(path)?)
    }

    pub fn read(file: impl Read) -> Result<Cutout, Problem> {
        let mut bytes = Vec::new();
        file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        super::cut_out(&bytes)
    }

    pub fn load(&self, folder: &Path) -> Result<Cutout, Problem> {
        match self {
            Self::File(name) => Self::read(Self::open(folder, name)?),
            Self::Embedded(png) => super::cut_out(png),
        }
    }
}
