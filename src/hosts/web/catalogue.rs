//! The puzzles that a teacher can hand out.

use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::appliance::Config;
use crate::engine::Variant;
use crate::levels::album::AT_FIRST;
use crate::levels::{Inventor, Level, PATH, Seeker};
use crate::library::{DialSet, Listing, Setup};
use crate::words::{self, Message, Words};

/// A `Catalogue`.
#[wasm_bindgen]
pub fn catalogue(language: &str) -> Result<String, String> {
    let (words, settings) = (words::load(language, None)?, Config::default().settings);
    let entry = |listing: &Listing, label: String, variant: Variant, set: Option<&DialSet>| {
        let dials = set.map(|set| dials(set, &words)).unwrap_or_default();
        json!({ "label": label, "puzzle": listing.name, "variant": variant, "dials": dials })
    };
    let (mut puzzles, mut challenges) = (Vec::new(), Vec::new());
    for listing in &settings.puzzles {
        let label = words.text(&listing.label);
        let Setup::Presets { presets, .. } = &listing.setup else {
            puzzles.push(entry(listing, label, Variant::Usual, listing.dials()));
            continue;
        };
        for preset in presets {
            let label = format!("{label} ({})", words.text(&preset.label));
            puzzles.push(entry(listing, label, Variant::Preset(preset.name().into()), None));
        }
    }
    for (listing, challenge) in settings.challenges() {
        let variant = Variant::Challenge(challenge.preset.name().into());
        challenges.push(entry(listing, words.text(&challenge.preset.label), variant, None));
    }
    let guessing = settings.puzzles.iter().find_map(|listing| listing.guessing.as_ref());
    let guess = guessing.map(|it| dials(&it.dials, &words)).unwrap_or_default();
    Ok(json!({ "puzzles": puzzles, "challenges": challenges, "guess": guess }).to_string())
}

fn dials(set: &DialSet, words: &Words) -> Vec<Value> {
    let mut dials = Vec::new();
    for dial in &set.dials {
        let label = words.sentence(&Message::new("dial-name").with("noun", dial.noun.clone()));
        let (least, most) = (dial.range.start(), dial.range.end());
        dials.push(json!({ "label": label, "least": least, "most": most, "start": dial.start }));
    }
    dials
}

/// A `MadeLevel`: the first puzzle from a seed on that suits a level of the path.
#[wasm_bindgen]
pub fn level(number: u32, seed: u32, language: &str) -> Result<String, String> {
    let level = Seeker::new(Level { kind: PATH.into(), number, seed, album: AT_FIRST })?.finish();
    let file = Inventor::new(&level)?.finish().text(&words::load(language, None)?);
    Ok(json!({ "level": level, "file": file }).to_string())
}
