//! Talebox's lines in the Pi's `config.txt`.
//!
//! Each added line follows a comment that repeats it. Every other line is the owner's and stays, and
//! so does an added line that the owner has edited.

mod clash;
mod line;

pub use clash::board_pins;
use line::{Line, MARK, Scope, lines_of, settings};

pub struct Edited {
    pub text: String,
    /// What keeps the board from working: a line that was left out, or one that takes its pins.
    pub problems: Vec<String>,
    /// Where an added line overrides one that the owner wrote for some Pis only.
    pub notes: Vec<String>,
}

/// Makes `wanted` the only lines that Talebox has in the file. `pins` are those that the board needs.
pub fn with_lines(file: &str, wanted: &[String], pins: &[u8]) -> Edited {
    let lines = lines_of(file);
    let (mut missing, mut problems, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for line in wanted {
        match last_word(line, &lines, Scope::EveryPi) {
            Some(Owner::Agrees) => {}
            Some(Owner::Differs(rival)) => problems.push(format!(
                "The board needs {line} in config.txt, which cannot be had beside your line {rival}. It was not added: remove yours, or combine the two."
            )),
            None => {
                missing.push(line.as_str());
                if let Some(Owner::Differs(rival)) = last_word(line, &lines, Scope::SomePis) {
                    notes.push(format!(
                        "The board needs {line} in config.txt. Your line {rival} is only for some Pis: remove it if yours is one of them."
                    ));
                }
            }
        }
    }
    problems.extend(clash::find(&lines, pins));

    let mut text = String::new();
    for (i, line) in lines.iter().enumerate() {
        if !line.is_ours {
            text += line.raw;
        } else if let Some(next) = lines.get(i + 1)
            && line.text.strip_prefix(MARK) == Some(next.text)
            && missing.contains(&next.text)
            && line.scope == Scope::EveryPi
        {
            text.extend([line.raw, next.raw]);
            missing.retain(|&other| other != next.text);
        }
    }

    // New lines go last, where they cannot come between an overlay and its dtparam lines.
    let ending = if file.contains("\r\n") { "\r\n" } else { "\n" };
    if !missing.is_empty() {
        if !text.is_empty() && !text.ends_with('\n') {
            text += ending;
        }
        if lines.last().is_some_and(|line| line.scope != Scope::EveryPi) {
            text.extend(["[all]", ending]);
        }
    }
    for line in missing {
        text.extend([MARK, line, ending, line, ending]);
    }
    Edited { text, problems, notes }
}

enum Owner<'a> {
    Agrees,
    /// In this line.
    Differs(&'a str),
}

/// What the owner's last line on the subject of a wanted one says, among the lines of one scope.
fn last_word<'a>(wanted: &str, lines: &[Line<'a>], scope: Scope) -> Option<Owner<'a>> {
    let wanted = settings(wanted).pop()?;
    lines.iter().rev().filter(|line| !line.is_ours && line.scope == scope).find_map(|line| {
        let own = settings(line.text).into_iter().rfind(|own| own.subject == wanted.subject)?;
        Some(if own == wanted { Owner::Agrees } else { Owner::Differs(line.text) })
    })
}

#[cfg(test)]
mod tests;
