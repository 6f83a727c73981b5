//! What the editor shows of a puzzle file: its mistake or its answer, and its pictures.

use std::path::Path;
use std::rc::Rc;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::advice::in_the_form;
use super::picture::{Picture, stage};
use crate::hosts::sim::image::{BLACK, Image};
use crate::library::Listing;
use crate::library::parse::parse;
use crate::photo::{self, Problem, Source};
use crate::puzzle::{Solution, Status};
use crate::story::cast::{self, Kind};
use crate::story::naming::Grammar;
use crate::text_file::{LARGEST, quote};
use crate::view::Figure;
use crate::words::{self, Message, Words};
use crate::{name, render};

/// The name of the puzzle from the visitor's own file.
pub const OWN: &str = "my-puzzle";

/// The editor waits for the answer after each tap, so its search is short.
const MOST_MOVES: u64 = 200_000;

/// An error has the line at fault, if there is one, and a whole message.
pub fn listing(text: &str) -> Result<Listing, (Option<usize>, Message)> {
    if text.len() as u64 > LARGEST {
        return Err((None, Message::new("mistake-size")));
    }
    let puzzle = parse(text.trim_start_matches('\u{feff}'), OWN, None).map_err(|blame| {
        let cause = Message::new("mistake-at").with("line", blame.line).with("cause", blame.cause);
        (Some(blame.line), cause)
    })?;
    let pictures = puzzle.pictures(Path::new(OWN));
    Ok(Listing { pictures, ..puzzle.listing(OWN).map_err(|cause| (None, cause))? })
}

/// A `Verdict`.
#[wasm_bindgen]
pub fn verdict(text: &str, is_a_bridge: bool, language: &str) -> Result<String, String> {
    let words = words::load(language, None)?;
    let verdict = match listing(text) {
        Err((line, cause)) => {
            let (mistake, advice) =
                (words.text(&cause), words.sentence(&in_the_form(&cause, is_a_bridge)));
            json!({ "line": line, "mistake": mistake, "advice": advice, "answer": "" })
        }
        Ok(listing) => {
            let sentences = answer(&listing).into_iter().chain(missing_pictures(&listing));
            let sentences = sentences.chain(render::unshown(&listing.names));
            let has_me = listing.names.iter().any(|name| cast::means_me(name));
            let sentences = sentences.chain(has_me.then(|| Message::new("verdict-your-name")));
            let answer: Vec<_> = sentences.map(|it| words.sentence(&it)).collect();
            json!({ "line": null, "mistake": null, "advice": null, "answer": answer.join(" ") })
        }
    };
    Ok(verdict.to_string())
}

fn answer(listing: &Listing) -> Option<Message> {
    let game = listing.usual_game()?;
    let solution = game.solver().advance(MOST_MOVES).unwrap_or_else(Solution::gave_up);
    Some(match solution.status {
        Status::Solved => {
            let moves = solution.strategy;
            let is_plain = game.points(game.cost_with(&moves)) == moves.len();
            let solved = Message::new("verdict-solved").with("plain", is_plain).count(moves.len());
            solved.with("score", game.score(game.cost_with(&moves)))
        }
        Status::Impossible => Message::new("verdict-impossible"),
        Status::BudgetReached => Message::new("verdict-large"),
    })
}

fn missing_pictures(listing: &Listing) -> impl Iterator<Item = Message> {
    listing.pictures.iter().filter_map(|picture| match &picture.source {
        Source::File(name) => {
            Some(Message::new("verdict-picture-missing").with("name", quote(name)))
        }
        Source::Embedded(_) => picture
            .load()
            .err()
            .map(|_| Message::new("verdict-picture-damaged").with("name", quote(&picture.owner))),
    })
}

/// The value of a `picture` key that holds the drawing in a photo, or on the pad. An error is the key of a label.
#[wasm_bindgen]
pub fn embedded(file: &[u8], is_the_pad: bool) -> Result<String, String> {
    let drawing = if is_the_pad { photo::cut_out_of_the_pad(file) } else { photo::cut_out(file) };
    let drawing = drawing.map_err(|problem| match problem {
        Problem::TooManyBytes | Problem::TooManyPixels | Problem::TooLittleMemory { .. } => {
            "page-photo-large"
        }
        Problem::Blank => "page-photo-blank",
        _ => "page-photo-broken",
    })?;
    Ok(Source::embedding(&drawing.to_png().map_err(|_| "page-photo-broken")?))
}

/// The large picture of somebody with a name, and perhaps the keys `picture`, `skin` and `hair`.
#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "a script cannot lend an optional text")]
pub fn portrait(
    name: &str,
    picture: Option<String>,
    skin: Option<String>,
    hair: Option<String>,
) -> Picture {
    let badge =
        name.chars().filter_map(name::bare_letter).find_map(Figure::badge).unwrap_or(Figure("A"));
    let typed = picture.as_deref().unwrap_or(name);
    let mut figure = cast::named_picture(typed).unwrap_or(badge);
    if is_a_person(typed) {
        let known = |words: &[&'static str], word: Option<String>| {
            words.iter().copied().find(|&it| Some(it) == word.as_deref())
        };
        figure = figure.with_looks(
            known(&cast::SKINS, skin).unwrap_or_default(),
            known(&cast::HAIRS, hair).unwrap_or_default(),
        );
    }
    if let Some(Ok(source @ Source::Embedded(_))) = Source::parse(typed) {
        figure = Figure::own(Figure("A"), &source);
        render::adopt(figure, source.load(Path::new("")).ok());
    }
    let mut image = Image::new(render::PORTRAIT, |_, _| BLACK);
    let Ok(()) = render::portrait(figure, &Words::english()).draw(&mut image);
    (&image).into()
}

/// Whether a name or a `picture` key means a picture whose skin and hair can be chosen.
#[wasm_bindgen]
pub fn is_a_person(typed: &str) -> bool {
    cast::named_picture(typed).is_some_and(|figure| cast::PEOPLE.contains(&figure.0))
}

/// The stage at the start of a sound puzzle.
#[wasm_bindgen]
pub fn stage_of(text: &str) -> Option<Picture> {
    let listing = listing(text).ok()?;
    for picture in listing.pictures.iter().filter(|it| matches!(it.source, Source::Embedded(_))) {
        render::adopt(picture.figure, picture.load().ok());
    }
    Some(stage(listing.usual_game()?.as_ref(), &Rc::new(Words::english())))
}

/// Whether a name in a rule or a meal means somebody who has this name, and perhaps this plural.
#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "a script cannot lend an optional text")]
pub fn means(typed: &str, name: &str, plural: Option<String>) -> bool {
    let kind =
        Kind::described(name, Grammar { plural: plural.as_deref(), ..Grammar::default() }, None);
    [name, &kind.plural, &format!("{name}s")].iter().any(|it| name::same(it, typed))
}

#[wasm_bindgen]
pub fn is_same_name(one: &str, other: &str) -> bool {
    name::same(one, other)
}
