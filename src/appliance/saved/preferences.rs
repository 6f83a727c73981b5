//! What a grown-up has set on the box.

use serde::{Deserialize, Serialize};

use super::file::Format;
use crate::engine::Preferences;

pub struct PreferencesFormat {
    pub config_language: String,
}

#[derive(Deserialize, Serialize)]
pub struct Keys {
    #[serde(flatten)]
    preferences: Preferences,
    /// The config's language when this was saved. If that has changed since, it is the later choice.
    config_language: String,
}

impl Format for PreferencesFormat {
    const NAME: &str = "preferences";
    const VERSION: u32 = 1;

    type Content = Preferences;
    type Keys = Keys;

    fn keys(&self, preferences: &Preferences) -> Keys {
        Keys { preferences: preferences.clone(), config_language: self.config_language.clone() }
    }

    fn content(&self, mut keys: Keys) -> Result<Preferences, &'static str> {
        if !keys.preferences.is_in_range() {
            return Err("a value is out of range");
        }
        keys.preferences.language.take_if(|_| keys.config_language != self.config_language);
        Ok(keys.preferences)
    }
}
