//! `--check`: a verdict on a user's own solution.

mod file;

use std::fmt;

use serde::Serialize;

pub use file::read;

use super::notation::{Attempt, Notation};
use super::prose;
use crate::search::{Outcome, cost_of};
use crate::words::Words;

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
    #[serde(skip)]
    is_impossible: bool,
}

/// `best` is the outcome of a search that promises the least cost.
pub fn judge<P: Notation>(puzzle: &P, path: &[Attempt<P::Move>], best: &Outcome<P::Move>) -> Check {
    let (mut state, mut length, mut cost) = (puzzle.start(), 0, 0);
    let (mut attempt, mut rule) = (None, None);
    for step in path {
        match step.as_ref().map(|&step| (step, puzzle.apply(state, step))) {
            Ok((step, Ok(next))) => {
                (state, length, cost) = (next, length + 1, cost + puzzle.cost(step) as usize);
                continue;
            }
            Ok((step, Err(refusal))) => {
                let said = prose::sentences(&[puzzle.refusal(step, refusal)], &Words::english());
                (attempt, rule) = (Some(puzzle.write_move(step)), Some(said.join(" ")));
            }
            Err(no_move) => rule = Some(no_move.clone()),
        }
        break;
    }
    let best_cost = best.moves().map(|moves| cost_of(puzzle, moves));
    let verdict = if rule.is_some() {
        Some(Verdict::Illegal)
    } else if !puzzle.is_goal(state) {
        Some(Verdict::Unfinished)
    } else {
        best_cost.map(|best| if cost > best { Verdict::Longer } else { Verdict::Best })
    };
    let (step, state) = (rule.as_ref().map(|_| length + 1), puzzle.write_state(state));
    let is_impossible = *best == Outcome::Impossible;
    Check { verdict, step, attempt, rule, state, length, cost, best_cost, is_impossible }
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
        }
    }
}
