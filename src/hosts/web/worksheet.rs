//! A puzzle on paper: its rules and its picture, and its answer.

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::choice::open_game;
use super::picture::{Picture, stage};
use crate::appliance::Config;
use crate::engine::{Bookmark, Variant};
use crate::puzzle::Solution;
use crate::view::{Block, TaleOptions};
use crate::words::Message;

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
pub fn of(open: &Bookmark, config: &Config) -> Result<Worksheet, String> {
    let (listing, game) = open_game(open, config)?;
    let words = &config.words[0];
    let solution = game.solver().advance(MOST_MOVES).unwrap_or_else(Solution::gave_up);
    let moves = solution.strategy.len();
    let tale = game.tale(solution, TaleOptions::default(), words.as_ref());
    let rules: Vec<_> = words
        .said(&game.rule_pages(false).concat())
        .into_iter()
        .map(|text| (text, false))
        .collect();
    // The sheet has a title of its own, and needs no last card.
    let mut answer = Vec::new();
    for mut passage in tale.passages().skip(1) {
        passage.retain(|block| !matches!(block, Block::Finale(_)));
        let lines = words.lines(&passage).into_iter();
        answer.push(lines.map(|line| (line.text, line.is_caption)).collect::<Vec<_>>());
    }
    let subtitle = match &open.variant {
        Variant::Level(level) => Some(Message::new("path-level").count(level.number)),
        other => other.preset(&listing).map(|preset| preset.label.clone()),
    };
    let sheet = json!({
        "title": words.text(&listing.label),
        "subtitle": subtitle.map(|subtitle| words.text(&subtitle)),
        "moves": moves,
        "start": game.scene().caption.map(|caption| words.text(&caption)),
        "rules": rules,
        "answer": answer,
    });
    Ok(Worksheet { picture: stage(game.as_ref(), words), json: sheet.to_string() })
}
