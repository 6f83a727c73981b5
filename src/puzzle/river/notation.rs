//! The river's states and loads as plain text, and a path that is written as its states.

use super::{Animals, Banks, River, Side};
use crate::command::notation::{Attempt, Line, Notation, Place, read_each};
use crate::puzzle::crossing::notation;
use crate::search::Puzzle;
use crate::text_file::quote;

const NAMES: [[&str; 2]; 2] = [["chicken", "chickens"], ["wolf", "wolves"]];

const FORMS: &str = "write chickens,wolves for each crossing, or six numbers for each state";

/// The numbers of a line that has no words, however they are separated or bracketed.
fn numbers(line: &str) -> Option<Vec<u32>> {
    let is_negative =
        |(at, _): (usize, &str)| line[at + 1..].starts_with(|it: char| it.is_ascii_digit());
    let has_fraction =
        line.split('.').skip(1).any(|after| after.starts_with(|it: char| it.is_ascii_digit()));
    if line.contains(char::is_alphabetic)
        || line.match_indices('-').any(is_negative)
        || has_fraction
    {
        return None;
    }
    let words = line.split(|letter: char| !letter.is_numeric()).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

impl Notation for River {
    fn places(&self, banks: Banks) -> Vec<Place> {
        notation::places(self, banks, &NAMES, ["left", "right"])
    }

    fn write_move(&self, load: Animals) -> String {
        format!("{},{}", load.chickens, load.wolves)
    }

    fn read_move(&self, line: &str) -> Result<Attempt<Animals>, String> {
        let in_words = || {
            notation::read_load(self, line, &NAMES)
                .ok()
                .filter(|_| line.contains(char::is_alphabetic))
        };
        match numbers(line).or_else(in_words).as_deref() {
            Some(&[chickens, wolves]) => Ok(Ok(Animals { chickens, wolves })),
            _ => Err(format!("{} is no crossing: {FORMS}", quote(line))),
        }
    }

    fn read_path(&self, mut lines: &[Line<'_>]) -> Result<Vec<Attempt<Animals>>, String> {
        if let [(number, header), rest @ ..] = lines
            && !header.contains(char::is_numeric)
            && rest.first().is_some_and(|(_, line)| numbers(line).is_some())
        {
            let header = header.to_lowercase();
            if header
                .find("wol")
                .zip(header.find("chick"))
                .is_some_and(|(wolves, chickens)| wolves < chickens)
            {
                return Err(format!("line {number}: put the chickens first, and then the wolves"));
            }
            lines = rest;
        }
        match lines.first().and_then(|(_, line)| numbers(line)) {
            Some(first) if first.len() > 2 => self.read_states(lines),
            _ => read_each(self, lines),
        }
    }
}

impl River {
    /// A state is the left bank's chickens, wolves and boat, and then the right bank's, on one
    /// line or two. A path whose first state is the start's mirror image is read in the mirror.
    fn read_states(&self, lines: &[Line<'_>]) -> Result<Vec<Attempt<Animals>>, String> {
        let mut all = Vec::new();
        for &(number, line) in lines {
            let found = numbers(line).filter(|found| found.len().is_multiple_of(3));
            all.extend(
                found.ok_or_else(|| {
                    format!("line {number}: {} is no state: {FORMS}", quote(line))
                })?,
            );
        }
        let (states, []) = all.as_chunks_mut::<6>() else {
            let last = lines.last().map_or(0, |&(number, _)| number);
            return Err(format!("line {last}: the last state has only one bank: {FORMS}"));
        };
        let mut banks = self.start();
        let mut mirrored = self.six_numbers(banks);
        mirrored.rotate_left(3);
        if states.first() == Some(&mirrored) {
            for state in &mut *states {
                state.rotate_left(3);
            }
        }
        let mut path = Vec::new();
        for &state in states.strip_prefix(&[self.six_numbers(banks)]).unwrap_or(states) {
            let next = Banks {
                left: Animals { chickens: state[0], wolves: state[1] },
                boat: banks.boat.opposite(),
            };
            let (before, after) = (self.bank(banks, next.boat), self.bank(next, next.boat));
            let load = after
                .chickens
                .checked_sub(before.chickens)
                .zip(after.wolves.checked_sub(before.wolves));
            let is_among_them =
                state[0] <= self.everyone().chickens && state[1] <= self.everyone().wolves;
            path.push(match load {
                _ if [2, 5].map(|boat| state[boat])
                    != [2, 5].map(|boat| self.six_numbers(next)[boat]) =>
                {
                    Err("The boat must be on the other bank after each crossing.".into())
                }
                _ if !is_among_them || state != self.six_numbers(next) => {
                    Err("The two banks of the next state do not add up to all the animals.".into())
                }
                Some((chickens, wolves)) => Ok(Animals { chickens, wolves }),
                None => {
                    Err("Animals can cross only in the boat, and only the way that it goes.".into())
                }
            });
            if path.last().is_some_and(Result::is_err) {
                break;
            }
            banks = next;
        }
        Ok(path)
    }

    fn six_numbers(&self, banks: Banks) -> [u32; 6] {
        let (left, right, is_left) =
            (banks.left, self.bank(banks, Side::Right), banks.boat == Side::Left);
        [
            left.chickens,
            left.wolves,
            is_left.into(),
            right.chickens,
            right.wolves,
            (!is_left).into(),
        ]
    }
}
