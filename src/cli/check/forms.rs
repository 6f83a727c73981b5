//! The forms that a typed path may have.
//!
//! A row such as `1,0,1` may be a numbered move, a bank, or half of a state. So the rows are read
//! in every form at once, and the file's form is the one in which the path stays legal for longest.

use super::walk::{Walk, read_move};
use crate::cli::notation::{Attempt, Bank, Notation};
use crate::cli::table::{Line, Token};
use crate::search::Puzzle;

const SIDES: [&str; 2] = ["left", "right"];

/// What the rows hold. A side is 0 for the left bank and 1 for the right.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Moves,
    /// States, each as the bank on this side and then the other, on one row or two.
    BothBanks(usize),
    /// States, each as the bank on this side alone.
    OneBank(usize),
    /// All the moves in a single row, with nothing to show which numbers belong together.
    UngroupedMoves,
}

/// The rows so far, as they are in one form.
pub struct Reading<P: Notation> {
    content: Content,
    /// Whether each row begins with a step number, and the last of those.
    is_numbered: bool,
    last_step: Option<u32>,
    pub walk: Walk<P>,
    /// The numbers and names before the first illegal step, with one more for each row of neither.
    progress: usize,
    /// Whether the first state was the puzzle's start, which may also be left out.
    has_the_start: bool,
    /// The first bank of a state whose second has yet to come.
    half_a_state: Option<Bank>,
    /// The first row that this form cannot have, and why.
    refusal: Option<(usize, String)>,
}

/// One reading for each form that suits the puzzle. Of two that fit equally, the first is taken.
pub fn readings<P: Notation>(puzzle: &P) -> Vec<Reading<P>> {
    use Content::{BothBanks, Moves, OneBank, UngroupedMoves};
    let contents: &[Content] = match puzzle.columns() {
        Some(_) => &[Moves, BothBanks(0), BothBanks(1), OneBank(0), OneBank(1), UngroupedMoves],
        None => &[Moves],
    };
    let mut readings = Vec::new();
    for &content in contents {
        for is_numbered in [false, true] {
            readings.push(Reading {
                content,
                is_numbered,
                last_step: None,
                walk: Walk::new(puzzle),
                progress: 0,
                has_the_start: false,
                half_a_state: None,
                refusal: None,
            });
        }
    }
    readings.retain(|reading| !(reading.is_numbered && reading.content == UngroupedMoves));
    readings
}

/// The reading that fits best, once the row with the number `last` has been read. An error begins
/// with its line.
pub fn choose<P: Notation>(
    puzzle: &P,
    mut readings: Vec<Reading<P>>,
    last: usize,
) -> Result<Reading<P>, String> {
    for reading in readings.iter_mut().filter(|it| it.half_a_state.is_some()) {
        reading.refusal.get_or_insert((last, "the last state has only one bank".into()));
    }
    let fit = |reading: &Reading<P>| {
        let Walk { state, length, illegal, .. } = &reading.walk;
        (
            reading.progress,
            reading.refusal.as_ref().map_or(usize::MAX, |&(number, _)| number),
            reading.has_the_start && (*length > 0 || illegal.is_some()),
            illegal.is_none() && puzzle.is_goal(*state),
        )
    };
    match readings.into_iter().rev().max_by_key(fit) {
        Some(Reading { refusal: Some((number, cause)), .. }) => {
            Err(format!("line {number}: {cause}"))
        }
        best => best.ok_or_else(|| "there is no form to read it in".into()),
    }
}

impl<P: Notation> Reading<P> {
    pub fn read(&mut self, puzzle: &P, number: usize, line: &Line) {
        if self.refusal.is_none()
            && let Err(cause) = self.try_to_read(puzzle, line)
        {
            // Without groups, only a path that is legal throughout shows that this is the form.
            if self.content == Content::UngroupedMoves {
                self.progress = 0;
                return self.refusal = Some((0, cause));
            }
            self.refusal = Some((number, cause));
        }
    }

    /// The form in words.
    pub fn form(&self, puzzle: &P) -> String {
        let columns = puzzle.columns().map(|columns| columns.names).unwrap_or_default();
        let content = match self.content {
            Content::Moves if puzzle.columns().is_none() => "moves, as names".into(),
            Content::Moves | Content::UngroupedMoves => {
                format!("moves, as {} or as names", columns[..2].join(","))
            }
            Content::BothBanks(side) => {
                format!("states, as {} of both banks, the {} first", columns.join(","), SIDES[side])
            }
            Content::OneBank(side) => {
                format!("states, as {} of the {} bank", columns.join(","), SIDES[side])
            }
        };
        if self.is_numbered { format!("numbered {content}") } else { content }
    }

    fn try_to_read(&mut self, puzzle: &P, line: &Line) -> Result<(), String> {
        let tokens = if self.is_numbered { self.after_step_number(line)? } else { &line.tokens };
        let are_numbers = tokens.iter().all(|token| matches!(token, Token::Number(_)));
        let are_pairs = are_numbers && tokens.len() > 2 && tokens.len().is_multiple_of(2);
        match self.content {
            Content::Moves if are_pairs && line.is_in_pairs && !self.is_numbered => {
                self.moves(puzzle, tokens.chunks(2), line)
            }
            Content::Moves => self.moves(puzzle, [tokens], line),
            Content::UngroupedMoves if are_pairs && self.progress == 0 => {
                self.moves(puzzle, tokens.chunks(2), line)?;
                if self.walk.illegal.is_some() { Err(String::new()) } else { Ok(()) }
            }
            Content::BothBanks(_) | Content::OneBank(_) | Content::UngroupedMoves => {
                let numbers = line.numbers().unwrap_or_default();
                match numbers.get(line.tokens.len() - tokens.len()..).map(<[_]>::as_chunks) {
                    Some((banks @ [_, ..], [])) => self.banks(puzzle, banks),
                    _ => Err("it is no state, as the lines before it are: write three numbers for each bank".into()),
                }
            }
        }
    }

    /// A number straight before a plural is a count, as in "2 cubs".
    fn after_step_number<'a>(&mut self, line: &'a Line) -> Result<&'a [Token], String> {
        let [Token::Number(step), rest @ ..] = &line.tokens[..] else {
            return Err("it has no step number, as the lines before it have".into());
        };
        let is_a_count = !line.is_first_set_apart
            && matches!(rest.first(), Some(Token::Name { is_plural: true, .. }));
        let is_next = self.last_step.replace(*step).map_or(*step <= 1, |last| *step > last);
        if is_next && !is_a_count {
            Ok(rest)
        } else {
            Err("its step number is out of order".into())
        }
    }

    fn moves<'a>(
        &mut self,
        puzzle: &P,
        moves: impl IntoIterator<Item = &'a [Token]>,
        line: &Line,
    ) -> Result<(), String> {
        for (place, tokens) in moves.into_iter().enumerate() {
            let step_number = usize::from(self.is_numbered && place == 0);
            self.step(
                puzzle,
                read_move(puzzle, tokens, line)?,
                (step_number + tokens.len()).max(1),
            );
        }
        Ok(())
    }

    fn banks(&mut self, puzzle: &P, banks: &[Bank]) -> Result<(), String> {
        let mut step_number = usize::from(self.is_numbered);
        for &bank in banks {
            let (side, other) = match self.content {
                Content::OneBank(_) if bank[2] > 1 => return Err("the boat must be 0 or 1".into()),
                Content::OneBank(side) if banks.len() != 2 => (side, None),
                Content::BothBanks(_) if self.half_a_state.is_none() => {
                    self.half_a_state = Some(bank);
                    continue;
                }
                Content::BothBanks(side) => (1 - side, self.half_a_state.take()),
                _ => return Err("it has two banks, and the lines before it have one".into()),
            };
            let tokens = std::mem::take(&mut step_number) + if other.is_some() { 6 } else { 3 };
            let now = puzzle.banks(self.walk.state);
            let is_the_same = bank == now[side] && other.is_none_or(|other| other == now[1 - side]);
            if is_the_same && self.progress == 0 && self.walk.illegal.is_none() {
                (self.has_the_start, self.progress) = (true, tokens);
                continue;
            }
            self.step(puzzle, crossing_to(puzzle, now, side, bank, other), tokens);
            // Only two banks on one line are plainly a state, whatever their numbers are.
            let is_plain = other.is_some_and(|other| banks.len() > 1 || adds_up(now, bank, other));
            if self.progress == 0 && !is_plain {
                return Err("it is neither the puzzle's start nor one crossing on".into());
            }
        }
        Ok(())
    }

    fn step(&mut self, puzzle: &P, attempt: Attempt<P::Move>, tokens: usize) {
        self.walk.step(puzzle, attempt);
        if self.walk.illegal.is_none() {
            self.progress += tokens;
        }
    }
}

/// Whether two banks hold everybody, and one boat.
fn adds_up([left, right]: [Bank; 2], one: Bank, other: Bank) -> bool {
    (0..3).all(|i| one[i].checked_add(other[i]) == Some(left[i] + right[i]))
}

/// The move from the banks as they are `now` to a state in which one side is `bank`.
fn crossing_to<P: Notation>(
    puzzle: &P,
    now: [Bank; 2],
    side: usize,
    bank: Bank,
    other: Option<Bank>,
) -> Attempt<P::Move> {
    let (before, arrives) = (now[side], bank[2] == 1);
    if bank[2] != 1 - before[2] || other.is_some_and(|other| other[2] != before[2]) {
        return Err("The boat must be on the other bank after each crossing.".into());
    }
    if other.is_some_and(|other| !adds_up(now, bank, other)) {
        return Err("The two banks of the next state do not add up to all the animals.".into());
    }
    let (more, fewer) = if arrives { (bank, before) } else { (before, bank) };
    match [0, 1].map(|kind| more[kind].checked_sub(fewer[kind])) {
        [Some(first), Some(second)] => puzzle.read_move(&[(0, first), (1, second)]).flatten(),
        _ => Err("Animals can cross only in the boat, and only the way that it goes.".into()),
    }
}
