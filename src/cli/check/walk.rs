//! A user's moves, made one by one until one is illegal.

use crate::cli::notation::{Attempt, Notation};
use crate::cli::table::{Line, Token};
use crate::search::Puzzle;

pub struct Walk<P: Notation> {
    /// Where the legal steps lead, how many they are, and their cost.
    pub state: P::State,
    pub length: usize,
    pub cost: usize,
    /// The first step that is illegal: a move that the rules refuse, or why it is no move at all.
    pub illegal: Option<Attempt<P::Move>>,
}

impl<P: Notation> Walk<P> {
    pub fn new(puzzle: &P) -> Self {
        Self { state: puzzle.start(), length: 0, cost: 0, illegal: None }
    }

    /// Does nothing after an illegal step, or once the path is past the limit of moves.
    pub fn step(&mut self, puzzle: &P, attempt: Attempt<P::Move>) {
        if self.illegal.is_some() || self.length > puzzle.most_moves_checked() {
            return;
        }
        match attempt.as_ref().map(|&step| (step, puzzle.apply(self.state, step))) {
            Ok((step, Ok(next))) => {
                self.state = next;
                self.length += 1;
                self.cost += puzzle.cost(step) as usize;
            }
            _ => self.illegal = Some(attempt),
        }
    }
}

/// The one move that some tokens of a line stand for. An error says why they are none.
pub fn read_move<P: Notation>(
    puzzle: &P,
    tokens: &[Token],
    line: &Line,
) -> Result<Attempt<P::Move>, String> {
    let columns = puzzle.columns();
    match (tokens, columns) {
        (&[Token::Number(first), Token::Number(second)], Some(_)) => {
            return puzzle.read_move(&[(0, first), (1, second)]);
        }
        ([], None) if line.says_nobody => return puzzle.read_move(&[]),
        ([], None) => return Err("it names nobody: write names, or - for an empty boat".into()),
        (_, Some(columns)) if tokens.iter().all(|token| matches!(token, Token::Number(_))) => {
            let [first, second, boat] = columns.names;
            return Err(format!(
                "it is no move: write {first},{second} for each crossing, or {first},{second},{boat} for each state"
            ));
        }
        _ => {}
    }
    let (mut named, mut count) = (Vec::new(), None);
    for &token in tokens {
        match (token, count.take()) {
            (Token::Name { kind, .. }, before) => named.push((kind, before.unwrap_or(1))),
            (Token::Number(number), None) => count = Some(number),
            (Token::Number(_), Some(number)) => return Err(of_what(number)),
        }
    }
    count.map_or_else(|| puzzle.read_move(&named), |number| Err(of_what(number)))
}

fn of_what(number: u32) -> String {
    format!("{number} of what? Write names, with any number before its name")
}
