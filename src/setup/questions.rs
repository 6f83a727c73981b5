//! Asks for the choices that the flags have not made.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use super::{card, prepare};
use crate::appliance::{Board, board_named, boards};
use crate::console::failure::{Failure, printable};
use crate::console::output;
use crate::name;
use crate::words::{self, built_in};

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
                let question = "Which card is for the box?";
                return choose(question, choices.collect(), |_, _| false, None);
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

/// `current` is the card's own choice, here and below.
pub fn board(current: Option<&str>) -> Result<Board, Failure> {
    let choices = boards().into_iter().map(|board| (board.sold_as.clone(), board)).collect();
    let is_named =
        |board: &Board, typed: &str| board_named(typed).is_ok_and(|it| it.name == board.name);
    choose("Which board is on your Pi?", choices, is_named, current)
}

pub fn language(current: Option<&str>) -> Result<String, Failure> {
    let current = current.and_then(|typed| words::language_code(typed).ok());
    let mut codes: Vec<&str> = built_in::codes();
    codes.sort_by_key(|&code| code != built_in::ENGLISH);
    // The card may have a language of its own, from a words file.
    codes.extend(current.as_deref().filter(|code| !codes.contains(code)));
    let named = |code: &str| (built_in::name(code).unwrap_or(code.into()), code.to_owned());
    let choices = codes.into_iter().map(named).collect();
    let is_named = |code: &String, typed: &str| code.eq_ignore_ascii_case(typed);
    choose("Which language should the box speak?", choices, is_named, current.as_deref())
}

/// `None` keeps the card's own. So does the end of the input, since the names may be left out.
pub fn children(current: &[String]) -> Result<Option<Vec<String>>, Failure> {
    say("\nThe tales can greet the children by name. The names stay on the card.")?;
    if current.is_empty() {
        say("To leave them out, just press Enter.")?;
    } else {
        say(&format!(
            "The card has: {}. To keep that, just press Enter. For no names, type -",
            current.join(", ")
        ))?;
    }
    loop {
        let typed =
            ask("Type their names, with commas between, and press Enter:").unwrap_or_default();
        let parts = typed.split([',', ';']).filter(|part| !["", "-"].contains(&part.trim()));
        let names = parts.map(name::of_a_child).collect::<Result<_, _>>();
        match names.and_then(name::of_the_children) {
            _ if typed.contains(char::REPLACEMENT_CHARACTER) => say(
                "Some of those letters did not arrive. Type them without accents, and mend them later in talebox.toml.",
            )?,
            Ok(names) => return Ok((!typed.is_empty()).then_some(names)),
            Err(expected) => say(&format!("That needs to be {expected}."))?,
        }
    }
}

/// Takes a choice's number, its label, or the name that `is_named` knows it by. Enter alone keeps
/// the choice that `current` names.
fn choose<T>(
    question: &str,
    mut choices: Vec<(String, T)>,
    is_named: impl Fn(&T, &str) -> bool,
    current: Option<&str>,
) -> Result<T, Failure> {
    say(&format!("\n{question}"))?;
    for (number, (label, _)) in (1..).zip(&choices) {
        say(&format!("  {number}  {label}"))?;
    }
    let kept = current.and_then(|name| choices.iter().position(|(_, it)| is_named(it, name)));
    if let Some(place) = kept {
        say(&format!("The card has number {}. To keep it, just press Enter.", place + 1))?;
    }
    loop {
        let prompt = format!("Type a number from 1 to {}, and press Enter:", choices.len());
        let typed = ask(&prompt)?.to_lowercase();
        let is_meant = |(number, (label, choice)): (usize, &(String, T))| {
            typed.parse() == Ok(number) || label.to_lowercase() == typed || is_named(choice, &typed)
        };
        let meant = if typed.is_empty() { kept } else { (1..).zip(&choices).position(is_meant) };
        if let Some(place) = meant {
            return Ok(choices.swap_remove(place).1);
        }
    }
}
