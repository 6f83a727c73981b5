//! What a visitor may choose from.

use std::collections::BTreeMap;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::appliance::{Board, Config, boards};
use crate::library::BUILT_IN;
use crate::story::cast;
use crate::story::vessels::VESSELS;
use crate::text_file::{self, LARGEST};
use crate::words::{self, Message, built_in};

/// The file whose keys are those of the page's own words.
const LABELS: &str = include_str!("../../../words/en/page.ftl");

/// The displays that no board has: each one's name, and its lines of a config.
const LOOSE: [(&str, &str); 5] = [
    ("oled-128x32", "size = \"128x32\""),
    ("oled-sh1106", "controller = \"sh1106\""),
    ("colour-160x128", "controller = \"st7735s\"\nsize = \"160x128\""),
    ("characters-16x2", "controller = \"hd44780\"\nsize = \"16x2\""),
    ("characters-20x4", "controller = \"hd44780\"\nsize = \"20x4\""),
];

pub fn displays() -> impl Iterator<Item = (String, String)> {
    let naming = |Board { name, .. }| (name.clone(), format!("board = {name:?}"));
    boards().into_iter().map(naming).chain(LOOSE.map(|(name, lines)| (name.into(), lines.into())))
}

/// The codes alone are ready at once, where the names need every language to be loaded.
#[wasm_bindgen]
pub fn language_codes() -> Vec<String> {
    built_in::codes().into_iter().map(String::from).collect()
}

/// The languages, each as its code and its own name for itself.
#[wasm_bindgen]
pub fn languages() -> Result<String, String> {
    let mut languages = Vec::new();
    for code in built_in::codes() {
        languages.push((code, words::load(code, None)?.text(&Message::new("language-name"))));
    }
    Ok(json!(languages).to_string())
}

/// The displays, each as its name and its label. A board is called what it is sold as, and a
/// display that a maker has wired goes by its controller and its size.
#[wasm_bindgen]
pub fn display_options(language: &str) -> Result<String, String> {
    let wired = words::load(language, None)?.text(&Message::new("page-wired"));
    let (boards, mut options) = (boards(), Vec::new());
    for (name, lines) in displays() {
        let board = boards.iter().find(|board| board.name == name && name != "breadboard");
        let panel = Config::parse(&lines).map_err(|error| error.message)?.panel();
        let (chip, size) = (format!("{:?}", panel.chip).to_uppercase(), panel.size());
        let parts = format!("{chip} {}x{}, {wired}", size.width, size.height);
        options.push((name, board.map_or(parts, |board| board.sold_as.clone())));
    }
    Ok(json!(options).to_string())
}

/// A `Wording`: the page's own words, and the samples with their titles in its language.
#[wasm_bindgen]
pub fn wording(language: &str) -> Result<String, String> {
    let words = words::load(language, None)?;
    let say = |key| words.text(&Message::new(key));
    let keys = LABELS.lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    let sample = |(_, title, text): (_, _, &str)| {
        let rest = text.lines().filter(|line| !line.starts_with("title = "));
        let file: String = rest.flat_map(|line| [line, "\n"]).collect();
        format!("title = {}\n{file}", toml::Value::from(say(title)))
    };
    let animal = |name: &str| {
        let name = name.replace('-', " ");
        Some((name.clone(), words.text(&Message::new(cast::known(&name)?.noun))))
    };
    let wording = json!({
        "animals": cast::pictures().filter_map(animal).collect::<Vec<_>>(),
        "people": cast::PEOPLE.into_iter().zip(say("page-people").split(' ')).collect::<Vec<_>>(),
        "looks": { "skin": cast::SKINS, "hair": cast::HAIRS },
        "vessels": VESSELS.map(|(name, noun, _)| (name, say(noun))),
        "labels": keys.map(|key| (key, say(key))).collect::<BTreeMap<_, _>>(),
        "samples": BUILT_IN.map(sample),
    });
    Ok(wording.to_string())
}

/// The text of a puzzle file, in any encoding that a box takes.
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> Result<String, String> {
    text_file::exactly(file, LARGEST)
}
