//! `--check`: a verdict on a user's own solution.

mod forms;
mod headings;
mod printed;
mod typed;
mod walk;

use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::notation::Notation;
use super::table::{lines, without_comment};
use crate::console::failure::Failure;
use crate::puzzle::{Solution, Status};
use crate::search::Puzzle;
use crate::text_file;
use crate::words::Words;
use walk::Walk;

const LARGEST_FILE: u64 = 16 << 20;

/// Only a file of very short lines can have more, and it would take too long.
const MOST_LINES: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Best,
    Longer,
    Unfinished,
    Illegal,
}

#[derive(Serialize)]
pub struct Check {
    /// Unknown for a whole path if the budget did not reach the best one.
    verdict: Option<Verdict>,
    /// The first illegal step, from 1, what it was, and the rule that it breaks.
    step: Option<usize>,
    #[serde(rename = "move")]
    attempt: Option<String>,
    rule: Option<String>,
    /// Where the legal steps lead, how many they are, and their cost.
    state: String,
    length: usize,
    cost: usize,
    best_cost: Option<usize>,
    /// The form that the file was read in.
    form: String,
    #[serde(skip)]
    is_impossible: bool,
}

/// A user's path, as far as it is legal.
pub struct UsersPath<P: Notation> {
    walk: Walk<P>,
    form: String,
}

/// Every line of the file is understood, or else the error has its number.
pub fn read<P: Notation>(puzzle: &P, file: &Path) -> Result<UsersPath<P>, Failure> {
    let read = || {
        let text = text_file::read_exactly(file, LARGEST_FILE)?;
        if lines(&text).nth(MOST_LINES).is_some() {
            return Err(format!("it has more lines than the limit of {MOST_LINES}"));
        }
        let says_something = |line: &&str| without_comment(line, true) != Ok("");
        let first = lines(&text).map(|(_, line)| line.trim_start()).find(says_something);
        match first {
            Some(first) if first.starts_with('{') && text.contains("\":") => {
                let start = first.as_ptr().addr() - text.as_ptr().addr();
                Ok((printed::read_json(puzzle, &text, start)?, "the output of --json".into()))
            }
            Some(first) if first.starts_with("state 0: ") => {
                Ok((printed::read_steps(puzzle, &text)?, "the output of --steps".into()))
            }
            _ => typed::read(puzzle, &text),
        }
    };
    let failure = |cause: String| Failure::bad(format!("{}: {cause}", file.display()));
    let (walk, form) = read().map_err(failure)?;
    let most = puzzle.most_moves_checked();
    if walk.length > most {
        return Err(failure(format!("it has more moves than this puzzle's limit of {most}")));
    }
    Ok(UsersPath { walk, form })
}

/// `best` is from a search or a solver that looks for the least cost.
pub fn judge<P: Notation>(puzzle: &P, path: UsersPath<P>, best: &Solution<P::Move>) -> Check {
    let UsersPath { walk: Walk { state, length, cost, illegal }, form } = path;
    let (attempt, rule) = match illegal {
        Some(Ok(step)) => {
            let refusal = puzzle.apply(state, step).err().map(|it| puzzle.refusal(step, it));
            let said = Words::english().said(&refusal.unwrap_or_default());
            (Some(puzzle.write_move(step)), Some(said.join(" ")))
        }
        Some(Err(no_move)) => (None, Some(no_move)),
        None => (None, None),
    };
    let best_cost = best.moves().filter(|_| best.is_proved()).map(|moves| puzzle.cost_of(moves));
    let verdict = if rule.is_some() {
        Some(Verdict::Illegal)
    } else if !puzzle.is_goal(state) {
        Some(Verdict::Unfinished)
    } else {
        best_cost.map(|best| if cost > best { Verdict::Longer } else { Verdict::Best })
    };
    let (step, state) = (rule.as_ref().map(|_| length + 1), puzzle.write_state(state));
    let is_impossible = best.status == Status::Impossible;
    Check { verdict, step, attempt, rule, state, length, cost, best_cost, form, is_impossible }
}

impl Check {
    pub fn reaches_the_goal(&self) -> bool {
        !matches!(self.verdict, Some(Verdict::Illegal | Verdict::Unfinished))
    }
}

impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { state, length, cost, .. } = self;
        let moves = if *length == 1 { "1 move".into() } else { format!("{length} moves") };
        let best = self.best_cost.unwrap_or(0);
        match self.verdict {
            Some(Verdict::Best) => writeln!(
                out,
                "best: the path reaches the goal in {moves}, at the least cost, {cost}"
            ),
            Some(Verdict::Longer) => writeln!(
                out,
                "longer: the path reaches the goal in {moves} at a cost of {cost}, which is {} more than the best, {best}",
                cost - best
            ),
            None => writeln!(
                out,
                "legal: the path reaches the goal in {moves} at a cost of {cost}. The best was not found within the budget"
            ),
            Some(Verdict::Unfinished) => {
                writeln!(
                    out,
                    "unfinished: the path is legal, but stops short of the goal after {moves}\n  state: {state}"
                )?;
                match self.best_cost {
                    Some(best) => writeln!(out, "  The best whole path costs {best}."),
                    None if self.is_impossible => writeln!(out, "  No path reaches the goal."),
                    None => Ok(()),
                }
            }
            Some(Verdict::Illegal) => {
                writeln!(out, "illegal: step {}\n  state: {state}", length + 1)?;
                self.attempt.iter().try_for_each(|attempt| writeln!(out, "  move:  {attempt}"))?;
                writeln!(out, "  rule:  {}", self.rule.as_deref().unwrap_or_default())
            }
        }?;
        writeln!(out, "  read as: {}", self.form)
    }
}
