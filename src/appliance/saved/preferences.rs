//! What a grown-up has set on the box.

use serde::{Deserialize, Serialize};

use super::store::Store;
use crate::engine::Preferences;

const VERSION: u32 = 1;
const FILE: &str = "preferences.toml";

#[derive(Deserialize, Serialize)]
struct Saved {
    version: u32,
    #[serde(flatten)]
    preferences: Preferences,
    /// The config's language when this was saved. If that has changed since, it is the later choice.
    config_language: String,
}

impl Store {
    /// An error is a line for the log.
    pub fn load_preferences(&self, config_language: &str) -> Result<Preferences, String> {
        self.read(FILE, "preferences", |text| parse(text, config_language))
    }

    /// An error is a line for the log.
    pub fn save_preferences(
        &self,
        preferences: &Preferences,
        config_language: &str,
    ) -> Result<(), String> {
        let (preferences, config_language) = (preferences.clone(), config_language.to_owned());
        self.write(FILE, "preferences", &Saved { version: VERSION, preferences, config_language })
    }
}

fn parse(text: &str, config_language: &str) -> Result<Preferences, &'static str> {
    let mut saved: Saved = toml::from_str(text).map_err(|_| "the file is damaged")?;
    if saved.version != VERSION {
        return Err("the file is from a later release");
    }
    if !saved.preferences.is_in_range() {
        return Err("a value is out of range");
    }
    saved.preferences.language.take_if(|_| saved.config_language != config_language);
    Ok(saved.preferences)
}
