//! Asks for the choices that the flags have not made.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use super::{card, prepare};
use crate::appliance::{Board, boards};
use crate::command::failure::{Failure, printable};
use crate::command::output;
use crate::words::built_in;

const LONGEST_ANSWER: u64 = 4096;

pub fn say(text: &str) -> Result<(), Failure> {
    output::print(None, |out| {
        text.split('\n').try_for_each(|it| writeln!(out, "{}", printable(it)))
    })
}

pub fn ask(question: &str) -> Result<String, Failure> {
    output::print(None, |out| write!(out, "{question} "))?;
    let mut answer = Vec::new();
    match io::stdin().lock().take(LONGEST_ANSWER).read_until(b'\n', &mut answer) {
        Ok(1..) if answer.len() as u64 != LONGEST_ANSWER => {
            Ok(String::from_utf8_lossy(&answer).trim().to_owned())
        }
        _ => Err(Failure::bad(
            "there was no answer, so nothing was changed. To be asked nothing, give --board NAME and --card FOLDER",
        )),
    }
}

pub fn card() -> Result<PathBuf, Failure> {
    loop {
        match card::find().as_slice() {
            [] => {}
            [only] => {
                say(&format!("The card is {}", only.display()))?;
                return Ok(only.clone());
            }
            several => {
                let choices = several.iter().map(|it| (it.display().to_string(), it.clone()));
                return choose("Which card is for the box?", choices.collect(), |_, _| false);
            }
        }
        say(
            "No card was found. Write it with Raspberry Pi Imager, then take it out and put it in again.",
        )?;
        let typed = ask("Press Enter to look again, or type the card's folder:")?;
        // A folder that is dragged into a terminal may come in quotes.
        let folder = PathBuf::from(typed.trim_matches(['"', '\'']));
        if !typed.is_empty() {
            return prepare::check(&folder).map(|()| folder);
        }
    }
}

pub fn board() -> Result<Board, Failure> {
    let choices = boards().into_iter().map(|board| (board.sold_as.clone(), board));
    choose("Which board is on your Pi?", choices.collect(), |board, typed| board.name == typed)
}

pub fn language() -> Result<String, Failure> {
    let mut codes = built_in::codes();
    codes.sort_by_key(|&code| code != built_in::ENGLISH);
    let named = |code: &str| (built_in::name(code).unwrap_or_default(), code.to_owned());
    let choices = codes.into_iter().map(named).collect();
    choose("Which language should the box speak?", choices, |code, typed| code == typed)
}

/// Takes a choice's number, its label, or the name that `is_named` knows it by.
fn choose<T>(
    question: &str,
    mut choices: Vec<(String, T)>,
    is_named: impl Fn(&T, &str) -> bool,
) -> Result<T, Failure> {
    say(&format!("\n{question}"))?;
    for (number, (label, _)) in (1..).zip(&choices) {
        say(&format!("  {number}  {label}"))?;
    }
    loop {
        let prompt = format!("Type a number from 1 to {}, and press Enter:", choices.len());
        let typed = ask(&prompt)?.to_lowercase();
        let is_meant = |(number, (label, choice)): (usize, &(String, T))| {
            typed.parse() == Ok(number) || label.to_lowercase() == typed || is_named(choice, &typed)
        };
        if let Some(place) = (1..).zip(&choices).position(is_meant) {
            return Ok(choices.swap_remove(place).1);
        }
    }
}
