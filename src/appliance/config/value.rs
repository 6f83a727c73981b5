//! The kinds of value that only the config file has.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use crate::library::DialSet;
use crate::toml_file::{Expected, Value};
use crate::words::{built_in, language_code};

impl Value<'_> {
    pub fn byte(self, range: RangeInclusive<u32>) -> Result<u8, Expected> {
        self.number(range).map(|n| n.to_le_bytes()[0])
    }

    pub fn pin(self) -> Result<u8, Expected> {
        self.byte(0..=27).map_err(|_| {
            "a GPIO number from 0 to 27 (its BCM number, not its place on the header)".into()
        })
    }

    /// Zero is never.
    pub fn delay(self) -> Result<Option<Duration>, Expected> {
        self.number(0..=86_400)
            .map(|seconds| (seconds > 0).then(|| Duration::from_secs(seconds.into())))
    }

    pub fn language(self) -> Result<String, Expected> {
        let code = self.0.as_str().and_then(|code| language_code(code).ok());
        code.ok_or_else(|| {
            format!("a language's code in quotes, such as {}", built_in::codes().join(", "))
        })
    }

    /// An empty name is no file.
    pub fn path(self) -> Result<Option<PathBuf>, Expected> {
        let name = self.0.as_str().ok_or("a path in quotes")?;
        Ok((!name.is_empty()).then(|| name.into()))
    }

    pub fn counts(self, set: &DialSet) -> Result<Vec<u32>, Expected> {
        let counts: Option<Vec<_>> =
            self.items().unwrap_or_default().into_iter().map(Self::integer).collect();
        counts.filter(|counts| set.allows(counts)).ok_or_else(|| {
            let names: Vec<_> = set.dials.iter().map(|dial| dial.name.as_str()).collect();
            let least: Vec<_> = set.dials.iter().map(|dial| dial.range.start()).collect();
            let most: Vec<_> = set.dials.iter().map(|dial| dial.range.end()).collect();
            format!("[{}], from {least:?} to {most:?}", names.join(", "))
        })
    }
}
