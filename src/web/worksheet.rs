//! A puzzle on paper: its rules and its picture, and its answer.

use std::rc::Rc;
use std::time::Duration;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Picture;
use super::choice::open_game;
use crate::appliance::Config;
use crate::engine::Description;
use crate::search::Outcome;
use crate::sim::module::Bus;
use crate::vocabulary::{Block, Game, Hints, Light, Passage, TaleOptions, View};
use crate::words::Words;
use crate::{display, render};

/// The widest display, and the rows of it that are the stage.
const DISPLAY: &str = "controller = 'st7789'\nsize = '320x240'";
const STAGE_ROWS: usize = 108;

/// A browser waits for the worksheet as it prints, so the search is short. It is still far more
/// than any puzzle needs that a pencil can solve.
const MOST_MOVES: u64 = 200_000;

#[wasm_bindgen(getter_with_clone)]
pub struct Worksheet {
    pub picture: Picture,
    /// A `Sheet`.
    pub json: String,
}

/// The worksheet is of the whole puzzle, whatever moves have been made in it.
pub fn of(open: &Description, config: &Config) -> Result<Worksheet, String> {
    let (exhibit, game) = open_game(open, config)?;
    let words = &config.words[0];
    let solution = game.solver().advance(MOST_MOVES).unwrap_or(Outcome::BudgetReached.into());
    let moves = solution.outcome.moves().map_or(0, <[usize]>::len);
    let tale = game.tale(solution, TaleOptions::default());
    let sheet = json!({
        "title": words.text(&exhibit.label),
        "subtitle": open.variant.preset(exhibit).map(|preset| words.text(&preset.label)),
        "moves": moves,
        "start": game.scene().caption.map(|caption| words.text(&caption)),
        "rules": game.rules().iter().flat_map(|page| lines(page, words, false)).collect::<Vec<_>>(),
        "answer": tale.passages().skip(1).map(|passage| lines(&passage, words, true)).collect::<Vec<_>>(),
    });
    Ok(Worksheet { picture: stage(game.as_ref(), words)?, json: sheet.to_string() })
}

/// Each line, and whether it is a scene's caption.
fn lines(passage: &Passage, words: &Words, has_captions: bool) -> Vec<(String, bool)> {
    let line = |block: &Block| match block {
        Block::Words(sentence) => Some((words.sentence(sentence), false)),
        Block::Scene(scene) if has_captions => Some((words.text(scene.caption.as_ref()?), true)),
        _ => None,
    };
    passage.iter().filter_map(line).collect()
}

fn stage(game: &dyn Game, words: &Rc<Words>) -> Result<Picture, String> {
    let config = Config::parse(DISPLAY).map_err(|error| error.message)?;
    let (passage, hints) = (Rc::new(vec![Block::Scene(game.scene())]), Hints::default());
    let view = View::Page { passage, page: 0, frame: 0, number: 0, count: 1, hints };
    let bus = Bus::new(&config);
    let mut display = display::open(config.panel(), bus.clone());
    display.draw(&render::renderer(config.surface(), Rc::clone(words)).compose(&view));
    display.present(Light::Bright, Duration::ZERO);
    while let Some(due) = display.deadline().filter(|_| display.is_starting()) {
        display.present(Light::Bright, due);
    }
    let mut image = bus.0.borrow().view();
    image.pixels.truncate(STAGE_ROWS * image.width);
    Ok((&image).into())
}
