//! A puzzle on paper: its rules and its picture, and its answer.

use std::rc::Rc;

use embedded_graphics::prelude::Size;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Picture;
use super::choice::open_game;
use crate::appliance::Config;
use crate::engine::{Bookmark, Variant};
use crate::game::Game;
use crate::hosts::sim::image::{BLACK, Image};
use crate::puzzle::Solution;
use crate::render::{self, Medium, Surface};
use crate::view::{Block, Hints, TaleOptions, View};
use crate::words::{Message, Words};

/// The widest display, and the part of it that is the stage.
const DISPLAY: Size = Size::new(320, 240);
const STAGE: Size = Size::new(320, 108);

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

/// The puzzle's start, as the widest colour display shows it above its text.
pub fn stage(game: &dyn Game, words: &Rc<Words>) -> Picture {
    let (passage, hints) = (Rc::new(vec![Block::Scene(game.scene())]), Hints::default());
    let view = View::Page { passage, page: 0, frame: 0, number: 0, count: 1, hints };
    let surface = Surface { size: DISPLAY, medium: Medium::Colour, corners: None };
    let mut image = Image::new(STAGE, |_, _| BLACK);
    let Ok(()) = render::renderer(surface, Rc::clone(words)).compose(&view).draw(&mut image);
    (&image).into()
}
