//! What a visitor has chosen, as a config. It may have come from a link, so all of it is checked.

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{draft, offer};
use crate::appliance::{Config, boards};
use crate::engine::{Bookmark, Counts, NoGame, Preferences, Record};
use crate::game::Game;
use crate::library::{Listing, Setup};
use crate::photo::Source;
use crate::text_file::quote;
use crate::words::{Message, built_in};

#[derive(Clone, Serialize, Deserialize)]
pub struct Choice {
    language: String,
    display: String,
    file: Option<String>,
    /// The counts on the dials of every puzzle, open or not.
    pub counts: Counts,
    pub open: Bookmark,
    animate: bool,
    #[serde(default)]
    pub exhibit: Option<Exhibit>,
    #[serde(default)]
    pub preferences: Preferences,
    /// It changes at every press, so the page asks for it apart from the rest.
    #[serde(default, skip_serializing)]
    pub record: Record,
}

/// What a link asks of a box that stands by itself. The times are in seconds, and 0 is never.
#[derive(Clone, Serialize, Deserialize)]
pub struct Exhibit {
    return_after: u32,
    attract_after: u32,
    /// What the link opened, and the box returns to.
    pub home: Bookmark,
}

/// The text of a `talebox.toml` for a `Choice`. Like one that setup writes, it starts on the doors.
#[wasm_bindgen]
pub fn config_file(choice: &str) -> Result<String, String> {
    let choice = Choice::parse(choice)?;
    let config = choice.config()?;
    let place = config.words[0].text(&Message::new("page-config-place"));
    let mut lines = vec![format!("# {place}\n"), choice.lines()?, "start_on = \"menu\"\n".into()];
    if boards().iter().any(|board| board.name == choice.display && board.has_sound) {
        lines.push("sound = true\n".into());
    }
    if config.pins.buttons().next().is_none() {
        lines.push(format!("# {}\n", config.words[0].text(&Message::new("page-no-buttons"))));
    }
    for listing in &Config::default().listings {
        if let (Some(set), Some(counts)) =
            (listing.dials_with_start_key(), choice.counts.get(&listing.name))
            && *counts != set.starts()
            && (set.game)(counts).is_ok()
        {
            lines.push(format!("start_{} = {counts:?}\n", listing.name));
        }
    }
    Ok(lines.concat())
}

impl Choice {
    pub fn parse(json: &str) -> Result<Self, String> {
        serde_json::from_str(json).map_err(|_| "a part of it has the wrong form".into())
    }

    fn lines(&self) -> Result<String, String> {
        let display = offer::displays().find(|(name, _)| *name == self.display);
        let (_, display) =
            display.ok_or_else(|| format!("there is no display {}", quote(&self.display)))?;
        if !built_in::codes().contains(&self.language.as_str()) {
            return Err(format!("there is no language {}", quote(&self.language)));
        }
        Ok(format!("{display}\nlanguage = \"{}\"\n", self.language))
    }

    pub fn preferences(&self) -> Result<Preferences, String> {
        let checked = Some(self.preferences.clone()).filter(Preferences::is_in_range);
        checked.ok_or_else(|| "the volume or the speed is out of range".into())
    }

    pub fn config(&self) -> Result<Config, String> {
        let text = format!("{}start_on = 'menu'\nanimate = {}", self.lines()?, self.animate);
        let mut config = Config::parse(&text).map_err(|error| error.message)?;
        if let Some(file) = &self.file {
            let mut own =
                draft::listing(file).map_err(|(_, cause)| config.words[0].text(&cause))?;
            // The page has no folder, so a picture in a file of its own stays a letter.
            own.pictures.retain(|picture| matches!(picture.source, Source::Embedded(_)));
            config.add_puzzle(own);
        }
        // The page has its own choice of language, and the device has its own limit of volume.
        config.has_spare_languages = false;
        let settings = &mut config.settings;
        (settings.start_volume, settings.max_volume) = (100, 100);
        // The page never sleeps, and it has four buttons even if the board has none.
        (settings.sleep_after, settings.attract_after, settings.attract_again) = (None, None, None);
        if let Some(Exhibit { return_after, attract_after, .. }) = self.exhibit {
            let delay = |seconds: u32| (seconds > 0).then(|| Duration::from_secs(seconds.into()));
            settings.return_after = delay(return_after);
            (settings.attract_after, settings.attract_again) =
                (delay(attract_after), delay(attract_after));
        }
        for (name, counts) in &self.counts {
            match settings.puzzles.iter().find(|it| it.name == *name).map(|it| &it.setup) {
                Some(Setup::Dials(set)) if set.allows(counts) => {
                    settings.start.insert(name.clone(), counts.clone())
                }
                _ => return Err(format!("the counts do not suit {}", quote(name))),
            };
        }
        Ok(config)
    }
}

/// The puzzle that is open and its game at the start. An error says to a visitor why there is none.
pub fn open_game(open: &Bookmark, config: &Config) -> Result<(Rc<Listing>, Box<dyn Game>), String> {
    let words = &config.words[0];
    let Some(listing) = open.listing(&config.settings)? else {
        return Err(words.text(&Message::new("page-no-puzzle")));
    };
    match open.variant.game(&listing) {
        Ok(game) => Ok((listing, game)),
        Err(NoGame::Objection(objection)) => Err(words.text(&objection)),
        Err(NoGame::Unknown(problem)) => Err(problem),
    }
}
