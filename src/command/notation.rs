//! States and moves as plain text, for `--steps`, `--check` and `--graph`.

use std::fmt;

use rustc_hash::FxHashMap;

use crate::name;
use crate::vocabulary::Tellable;

/// A bank, or a whole clearing: its name if it has one, and who is there.
pub struct Place {
    pub name: String,
    pub contents: Vec<String>,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.name.is_empty() {
            write!(out, "{}: ", self.name)?;
        }
        out.write_str(&if self.contents.is_empty() {
            "nobody".into()
        } else {
            self.contents.join(", ")
        })
    }
}

/// A line of a user's file that says something, and its number.
pub type Line<'a> = (usize, &'a str);

/// A move, or why what was written is no move of this puzzle.
pub type Attempt<M> = Result<M, String>;

pub trait Notation: Tellable {
    fn places(&self, state: Self::State) -> Vec<Place>;

    fn write_move(&self, step: Self::Move) -> String;

    /// An error is for a line that cannot be understood at all.
    fn read_move(&self, line: &str) -> Result<Attempt<Self::Move>, String>;

    /// An error begins with its line.
    fn read_path(&self, lines: &[Line<'_>]) -> Result<Vec<Attempt<Self::Move>>, String> {
        read_each(self, lines)
    }

    fn write_state(&self, state: Self::State) -> String {
        self.places(state).iter().map(Place::to_string).collect::<Vec<_>>().join(" | ")
    }
}

/// A move from each line. Nothing after a line that is no move is read.
pub fn read_each<P: Notation>(
    puzzle: &P,
    lines: &[Line<'_>],
) -> Result<Vec<Attempt<P::Move>>, String> {
    let mut known = FxHashMap::default();
    let mut path = Vec::new();
    for &(number, line) in lines {
        if let Some(&step) = known.get(line) {
            path.push(Ok(step));
            continue;
        }
        let attempt = puzzle.read_move(line).map_err(|cause| format!("line {number}: {cause}"))?;
        path.push(attempt.clone());
        let Ok(step) = attempt else { break };
        known.insert(line, step);
    }
    Ok(path)
}

/// The kinds that a line names, in its order, each with how many. `names` has each spelling with
/// its kind. The longest name that fits is taken, so a name may hold spaces or commas.
pub fn named_kinds(
    line: &str,
    names: &[(&str, usize)],
    fillers: &[&str],
) -> Result<Vec<(usize, u32)>, String> {
    let keys: Vec<_> = names.iter().map(|&(name, kind)| (name::key(name), kind)).collect();
    // A kind's first spelling is its name, which wins over another kind's plural.
    let is_own =
        |key: &str, kind| keys.iter().find(|it| it.1 == kind).is_some_and(|it| it.0 == key);
    let line = name::key(line);
    let (mut rest, mut found, mut count) = (line.as_str(), Vec::new(), None);
    while let Some(first) = rest.chars().next() {
        let is_here = |(key, _): &&(String, usize)| {
            rest.strip_prefix(key).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        };
        let word = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
        let mut length = word.len().max(first.len_utf8());
        if let Some((key, kind)) =
            keys.iter().filter(is_here).max_by_key(|(key, kind)| (key.len(), is_own(key, *kind)))
        {
            found.push((*kind, count.take().unwrap_or(1)));
            length = key.len();
        } else if let (Ok(number), None) = (word.parse(), count) {
            count = Some(number);
        } else if !word.is_empty() && !fillers.contains(&word) {
            let mut usual = names.to_vec();
            usual.dedup_by_key(|&mut (_, kind)| kind);
            return Err(name::unknown(word, usual.iter().map(|&(name, _)| name)));
        }
        rest = &rest[length..];
    }
    match count {
        Some(number) => {
            Err(format!("{number} of what? Write names, with any number before its name"))
        }
        None => Ok(found),
    }
}
