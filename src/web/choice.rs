//! What a visitor has chosen, as a config. It may have come from a link, so all of it is checked.

use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::offer;
use crate::appliance::Config;
use crate::engine::Counts;
use crate::puzzle;
use crate::text_file::{self, LARGEST, quote};
use crate::vocabulary::{Exhibit, Setup};
use crate::words::built_in;

/// The name of the puzzle from the visitor's own file.
const OWN: &str = "my-puzzle";

#[derive(Deserialize)]
pub struct Choice {
    language: String,
    display: String,
    /// The one that the box opens on, and the mode that it opens in.
    puzzle: String,
    is_played: bool,
    file: Option<String>,
    counts: Counts,
    animate: bool,
}

pub fn own_puzzle(text: &str) -> Result<Exhibit, String> {
    puzzle::exhibit_from(&text_file::exactly(text.as_bytes(), LARGEST)?, OWN)
}

/// The text of `/etc/talebox.toml` for a `Choice`.
#[wasm_bindgen]
pub fn config_file(choice: &str) -> Result<String, String> {
    let choice = Choice::parse(choice)?;
    let mut lines = vec![choice.lines()?];
    for exhibit in &Config::default().exhibits {
        if let (Some(set), Some(counts)) = (exhibit.dial_set(), choice.counts.get(&exhibit.name))
            && *counts != set.starts()
            && (set.game)(counts).is_ok()
        {
            lines.push(format!("start_{} = {counts:?}\n", exhibit.name));
        }
    }
    Ok(lines.concat())
}

impl Choice {
    pub fn parse(json: &str) -> Result<Self, String> {
        serde_json::from_str(json).map_err(|_| "a count is no whole number".into())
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

    /// The chosen puzzle is the first of its puzzles.
    pub fn config(&self) -> Result<Config, String> {
        let text = format!("{}sleep_after_seconds = 0\nanimate = {}", self.lines()?, self.animate);
        let mut config = Config::parse(&text).map_err(|error| error.message)?;
        if let Some(file) = &self.file {
            config.add_puzzle(own_puzzle(file)?);
        }
        let settings = &mut config.settings;
        let place = settings.puzzles.iter().position(|exhibit| exhibit.name == self.puzzle);
        let place = place.ok_or_else(|| format!("there is no puzzle {}", quote(&self.puzzle)))?;
        settings.puzzles[..=place].rotate_right(1);
        settings.opens_in_play = self.is_played;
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
