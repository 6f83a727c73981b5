//! `talebox setup`: prepares a Pi's card on a laptop, so that its first boot installs the box.

mod card;
mod cmdline;
mod config_txt;
mod parcel;
mod prepare;
mod questions;
mod settings;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use crate::appliance::{Board, Config, board_named};
use crate::console::failure::{Failure, printable, warn};
use crate::name;
use crate::words::{self, built_in};
use prepare::{Choices, Package, Prepared};
use questions::say;

#[derive(Args, Default)]
pub struct SetupArgs {
    /// The board on the Pi, such as pirate-audio. Without it, the board, the language and the names are asked for
    #[arg(long, value_name = "NAME", value_parser = board_named)]
    board: Option<Board>,
    /// The card's boot partition, which is the drive called bootfs. Without it, the card is looked for
    #[arg(long, value_name = "FOLDER")]
    card: Option<PathBuf>,
    /// en, de, es, fr or pl
    #[arg(long, value_name = "CODE", value_parser = built_in_language)]
    language: Option<String>,
    /// A child whom the tales turn to. Repeat it for each child
    #[arg(long = "child", value_name = "NAME", value_parser = name::of_a_child)]
    children: Vec<String>,
    /// The Pi's package [default: the one beside this program]
    #[arg(long, value_name = "FILE")]
    package: Option<PathBuf>,
}

fn built_in_language(typed: &str) -> Result<String, String> {
    let code = words::language_code(typed).ok().filter(|it| built_in::codes().contains(&&**it));
    code.ok_or_else(|| format!("use one of {}", built_in::codes().join(", ")))
}

pub fn run(args: SetupArgs) -> Result<(), Failure> {
    let SetupArgs { board, card, mut language, children, package } = args;
    let mut children = (!children.is_empty()).then_some(children);
    let card = card.map_or_else(questions::card, Ok)?;
    prepare::check(&card)?;
    let board = if let Some(board) = board {
        board
    } else {
        let config = prepare::config_on(&card)?;
        let board = questions::board(settings::value(&config, "board").as_deref())?;
        if language.is_none() {
            language = Some(questions::language(settings::value(&config, "language").as_deref())?);
        }
        if children.is_none() {
            children = questions::children(&settings::children(&config))?;
        }
        say("\nWriting to the card. Leave it in until this is done.")?;
        board
    };
    let choices = Choices { card, board, language, children, package };
    say(&summary(&choices, &prepare::prepare(&choices)?))
}

fn summary(choices: &Choices, prepared: &Prepared) -> String {
    let (card, board) = (choices.card.display(), &choices.board.sold_as);
    let is_ready = prepared.package != Package::Missing && prepared.problems.is_empty();
    let state = match (is_ready, prepared.has_changed) {
        (false, true) => "has its settings, but is not ready",
        (false, false) => "had its settings already, but is not ready",
        (true, true) => "is now set up",
        (true, false) => "was set up already",
    };
    let mut lines = vec![format!("The card {card} {state}. Its board: {board}.")];
    if !prepared.has_sound {
        lines.push("Sound is off. If the box has a speaker, set sound = true in the card's file talebox/talebox.toml.".into());
    } else if !prepared.has_voices {
        lines.push("No voices were found beside this program, so the box will play effects, and will not read aloud.".into());
    }
    if prepared.package != Package::Copied {
        let result = if prepared.package == Package::Kept {
            "so the card keeps its old one, and the box is not upgraded"
        } else {
            "and the box cannot start without it"
        };
        lines.push(format!(
            "The Pi's package is missing, {result}. It is the file talebox_VERSION_arm64.deb."
        ));
        lines.push("Unpack the whole download and run this program from there, or name that file with --package, or copy it into the card's folder talebox.".into());
    }
    lines.extend(prepared.problems.iter().map(|problem| printable(problem)));
    if !prepared.problems.is_empty() {
        lines.push("The file config.txt is on the card, and Notepad or TextEdit opens it. Mend it, and run this again.".into());
    } else if is_ready {
        lines.push("Eject the card, put it in the Pi, and plug the Pi in. The first start takes a few minutes.".into());
    }
    lines.join("\n")
}

/// A double click gives the program a terminal and no arguments. Outside Windows, so does typing
/// its bare name, which asks for its help unless it lies in a release's folder.
pub fn is_double_clicked() -> bool {
    let is_in_a_release =
        || parcel::folder_of_the_program().is_some_and(|it| !parcel::packages_in(&it).is_empty());
    std::env::args_os().len() == 1
        && io::stdin().is_terminal()
        && (cfg!(windows) || is_in_a_release())
}

/// The window closes with the program, so this waits until its last words have been read.
pub fn run_in_its_own_window() -> ExitCode {
    let greeting = "This sets up a card for Talebox. For its other commands, run talebox --help.\n";
    let result = say(greeting).and_then(|()| run(SetupArgs::default()));
    let code = result.map_or_else(Failure::report, |()| ExitCode::SUCCESS);
    questions::ask("\nPress Enter to close.").ok();
    code
}

/// Gives a `config.txt` the lines that a config needs, and prints "changed" if it had to.
pub fn set_overlays(config_txt: &Path, config: &Config) -> Result<(), Failure> {
    let mut changes = card::Changes::default();
    let (bytes, problems) = prepare::config_txt_for(config_txt, config)?;
    problems.iter().map(String::as_str).for_each(warn);
    changes.add(config_txt, &bytes)?;
    if changes.apply()? { say("changed") } else { Ok(()) }
}
