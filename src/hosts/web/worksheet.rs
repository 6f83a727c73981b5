//! A puzzle on paper: its rules, its pictures, a table to fill in, and the same table filled in.

use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::choice::{Choice, open_game};
use super::picture::{Picture, line_art};
use crate::engine::Variant;
use crate::engine::bookmark::Purpose;
use crate::game::Game;
use crate::library::{Guessing, Listing};
use crate::puzzle::{Side, Solution, Status};
use crate::view::{self, Block, Pieces, TaleOptions};
use crate::words::{Arg, Message, Words};

/// A browser waits for the worksheet as it prints, so the search is short. It is still far more
/// than any puzzle needs that a pencil can solve.
const MOST_MOVES: u64 = 200_000;

/// Nobody writes more moves than this by hand, and a large forest has thousands.
const LONGEST_ANSWER: usize = 100;

const FEWEST_ROWS: usize = 10;
const MOST_ROWS: usize = 200;

/// Between them these show the odd one out win when it is the smallest herd and when it is the
/// largest, and the largest herd win where there is no odd one out.
#[rustfmt::skip]
const FORESTS_TO_GUESS: [[u32; 3]; 10] = [
    [1, 1, 2], [1, 2, 1], [3, 2, 2], [3, 5, 2], [8, 1, 4],
    [1, 6, 8], [4, 7, 6], [7, 9, 2], [2, 4, 8], [7, 3, 1],
];

/// The rows for forests of a pupil's own.
const SPARE_GUESSES: usize = 4;

#[wasm_bindgen(getter_with_clone)]
pub struct Worksheet {
    pub pictures: Vec<Picture>,
    /// A `Sheet`.
    pub json: String,
}

type Row = Vec<String>;

/// The pupil's rows and the answer's have the same columns and the same numbers.
#[derive(Default, Serialize)]
struct Table {
    columns: Row,
    rows: Vec<Row>,
    answer: Vec<Row>,
    /// What stands under the answer.
    notes: Vec<String>,
}

/// Of the whole puzzle that a `Choice` has open, whatever moves have been made in it. An error says
/// to a visitor why there can be no worksheet.
#[wasm_bindgen]
pub fn worksheet(choice: &str) -> Result<Worksheet, String> {
    let choice = Choice::parse(choice)?;
    let (config, open) = (choice.config()?, &choice.open);
    let words = &config.words[0];
    let guessing = config.settings.puzzles.iter().find_map(|it| it.guessing.as_ref());
    if let (Purpose::Guess, Some(guessing)) = (open.purpose, guessing) {
        return for_guessing(guessing, &open.variant, words);
    }
    let (listing, game) = open_game(open, &config)?;
    let subtitle = match &open.variant {
        Variant::Level(level) => Some(Message::new("path-level").count(level.number)),
        other => other.preset(&listing).map(|preset| preset.label.clone()),
    };
    let sheet = json!({
        "title": words.text(&listing.label),
        "subtitle": subtitle.map(|subtitle| words.text(&subtitle)),
        "rules": words.said(&game.rule_pages(false).concat()),
        "table": moves(game.as_ref(), &listing, words)?,
    });
    Ok(Worksheet { pictures: pictures(game.as_ref(), words), json: sheet.to_string() })
}

/// A crossing's start, or each of a forest's meals. A forest's start is the first row of its table.
fn pictures(game: &dyn Game, words: &Words) -> Vec<Picture> {
    let shown = match game.pieces() {
        Pieces::Meals { cards, .. } => cards.into_iter().map(view::Picture::Card).collect(),
        Pieces::Travellers(_) => vec![game.scene().picture],
    };
    shown.iter().map(|picture| line_art(picture, words)).collect()
}

fn moves(start: &dyn Game, listing: &Listing, words: &Words) -> Result<Table, String> {
    let say = |key| words.text(&Message::new(key));
    let best = start.solver().advance(MOST_MOVES).unwrap_or_else(Solution::gave_up);
    if best.strategy.len() > LONGEST_ANSWER {
        return Err(say("worksheet-too-long"));
    }
    let (headings, first): (Row, Row) = position(start, listing, words).into_iter().unzip();
    let columns = [vec![String::new(), say("worksheet-move")], headings].concat();
    let first = [vec![String::new(), say("worksheet-start")], first].concat();

    let mut rows = vec![first.clone()];
    for number in 1..=row_count(start, &best) {
        rows.push(vec![numbered(number, start)]);
    }
    let (mut answer, mut game) = (vec![first], start.duplicate());
    for (number, &step) in (1..).zip(&best.strategy) {
        let name = game.choices().into_iter().find(|&(own, _)| own == step);
        let name = name.map(|(_, name)| words.text(&name)).unwrap_or_default();
        game.play(step).map_err(|_| "the solver has made a move against the rules")?;
        let cells = position(game.as_ref(), listing, words).into_iter().map(|(_, cell)| cell);
        answer.push([numbered(number, start), name].into_iter().chain(cells).collect());
    }
    Ok(Table { columns, rows, answer, notes: notes(start, best, words) })
}

/// There are rows for a much worse game. Their number is rounded, so that it does not tell the answer.
fn row_count(start: &dyn Game, best: &Solution<usize>) -> usize {
    let moves = best.strategy.len();
    // Where the aim is to keep animals, the worst game eats all but one.
    let party = start.party(start.cost_with(&best.strategy));
    let worst = party.map_or(2 * moves, |party| (party.size() as usize).max(moves + 5));
    worst.next_multiple_of(5).clamp(FEWEST_ROWS, MOST_ROWS)
}

/// A crossing's number has an arrow, since the boat goes each way in turn.
fn numbered(number: usize, start: &dyn Game) -> String {
    match start.scene().picture {
        view::Picture::Crossing(banks) => {
            let goes_right = (banks.boat == Side::Left) == (number % 2 == 1);
            format!("{number}.\u{a0}{}", if goes_right { '→' } else { '←' })
        }
        _ => format!("{number}."),
    }
}

/// Where a game stands, as a heading and a cell for each bank or for each kind.
fn position(game: &dyn Game, listing: &Listing, words: &Words) -> Vec<(String, String)> {
    let scene = game.scene();
    if let (view::Picture::Clearing(clearing), Some(set)) = (&scene.picture, listing.dials()) {
        let kinds = set.dials.iter().zip(&clearing.herds);
        return kinds
            .map(|(dial, herd)| (kind(&dial.noun, words), herd.count.to_string()))
            .collect();
    }
    let part = |name| {
        let arg = scene.caption.as_ref().and_then(|caption| caption.arg(name)).cloned();
        Message::new("worksheet-cell").with("part", arg.unwrap_or(Arg::Text(String::new())))
    };
    let mut cells = Vec::new();
    for (bank, who) in [("left_bank", "left"), ("right_bank", "right")] {
        cells.push((words.sentence(&part(bank)), words.text(&part(who))));
    }
    if game.has_costs() {
        let heading = words.text(&Message::new("worksheet-minutes"));
        cells.push((heading, game.cost_with(&[]).to_string()));
    }
    cells
}

fn kind(noun: &Message, words: &Words) -> String {
    words.sentence(&Message::new("dial-name").with("noun", noun.clone()))
}

/// How to mark a solved puzzle, and its idea. For any other, the tale says what stands in the way.
fn notes(start: &dyn Game, best: Solution<usize>, words: &Words) -> Vec<String> {
    if best.status != Status::Solved {
        let tale = start.tale(best, TaleOptions::default(), words);
        let mut blocks: Vec<_> = tale.passages().skip(1).flatten().collect();
        blocks.retain(|block| !matches!(block, Block::Finale(_)));
        return vec![words.said(&blocks).join(" ")];
    }
    let score = start.score(start.cost_with(&best.strategy));
    let mut notes = vec![Message::new("worksheet-best").with("score", score)];
    if let Some(thought) = start.thought(best) {
        let name = Message::new("idea-name").with("reason", thought.reason);
        notes.push(Message::new("worksheet-idea").with("idea", name).count(thought.place + 1));
        notes.push(thought.because);
    }
    notes.iter().map(|note| words.sentence(note)).collect()
}

/// The forest that is open comes first.
fn for_guessing(guessing: &Guessing, open: &Variant, words: &Words) -> Result<Worksheet, String> {
    let say = |key| words.text(&Message::new(key));
    let set = &guessing.dials;
    let first = if let Variant::Counts(counts) = open { counts.clone() } else { set.starts() };
    let others = FORESTS_TO_GUESS.map(Vec::from).into_iter().filter(|it| *it != first);
    let game_of = |counts: &[u32]| (set.game)(counts).map_err(|objection| words.text(&objection));

    let mut table = Table { notes: vec![say("worksheet-rule")], ..Table::default() };
    table.columns.push(String::new());
    table.columns.extend(set.dials.iter().map(|dial| kind(&dial.noun, words)));
    table.columns.extend(["worksheet-guess", "worksheet-left", "page-count"].map(say));
    for (number, counts) in (1..).zip([first.clone()].into_iter().chain(others)) {
        let (game, winners) = (game_of(&counts)?, (guessing.winners)(&counts));
        let names: Row = winners.iter().map(|&(it, _)| kind(&set.dials[it].noun, words)).collect();
        let left = winners.first().map_or(0, |(_, meals)| game.points(game.cost_with(meals)));
        let mut row = vec![format!("{number}.")];
        row.extend(counts.iter().map(u32::to_string));
        table.rows.push(row.clone());
        row.extend([String::new(), names.join(" / "), left.to_string()]);
        table.answer.push(row);
    }
    let given = table.rows.len();
    table.rows.extend((1..=SPARE_GUESSES).map(|more| vec![format!("{}.", given + more)]));

    let game = game_of(&first)?;
    let sheet = json!({
        "title": say("menu-guess"),
        "subtitle": null,
        "rules": words.said(&game.rule_pages(false).concat()),
        "table": table,
    });
    Ok(Worksheet { pictures: pictures(game.as_ref(), words), json: sheet.to_string() })
}
