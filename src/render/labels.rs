//! Keeps the entries of a list from looking alike, where a display cannot show all of each.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::words::Message;

/// A word is abbreviated to each of these lengths in turn, until its entry fits.
const LENGTHS: [usize; 6] = [12, 8, 6, 4, 2, 1];

/// What a display makes of an entry.
pub struct Appearance {
    /// Equal for entries that a reader could not tell apart.
    pub seen: String,
    pub is_whole: bool,
}

/// The entries of the list that was shown last. A list may have a thousand, and is drawn in every
/// frame of a move.
#[derive(Default)]
pub struct Labels(RefCell<(Vec<Message>, Rc<[String]>)>);

impl Labels {
    /// The text to show for each message. `say` puts one into words.
    pub fn texts(
        &self,
        messages: &[Message],
        say: impl Fn(&Message) -> String,
        look: impl Fn(&str) -> Appearance,
    ) -> Rc<[String]> {
        let mut last = self.0.borrow_mut();
        if last.0 != messages {
            *last = (messages.into(), distinct(messages.iter().map(say).collect(), look).into());
        }
        Rc::clone(&last.1)
    }
}

/// If any two look alike, the entries that are too long have their words abbreviated. Any that
/// still look alike are numbered.
fn distinct(mut entries: Vec<String>, look: impl Fn(&str) -> Appearance) -> Vec<String> {
    let looks: Vec<_> = entries.iter().map(|entry| look(entry)).collect();
    if !alike(&looks).contains(&true) {
        return entries;
    }
    let vocabulary: FxHashSet<_> = entries.iter().flat_map(|entry| words(entry)).collect();
    let vocabulary: Vec<Vec<char>> = vocabulary.iter().map(|word| word.chars().collect()).collect();
    for (entry, _) in entries.iter_mut().zip(&looks).filter(|(_, look)| !look.is_whole) {
        let whole = entry.clone();
        for length in LENGTHS {
            *entry = abbreviated(&whole, length, &vocabulary);
            if look(entry).is_whole {
                break;
            }
        }
    }
    let looks: Vec<_> = entries.iter().map(|entry| look(entry)).collect();
    for ((number, entry), is_alike) in (1..).zip(&mut entries).zip(alike(&looks)) {
        if is_alike {
            *entry = format!("{number}. {entry}");
        }
    }
    entries
}

/// For each, whether another is seen as the same.
fn alike(looks: &[Appearance]) -> Vec<bool> {
    let mut counts = FxHashMap::default();
    for look in looks {
        *counts.entry(&look.seen).or_insert(0) += 1;
    }
    looks.iter().map(|look| counts[&look.seen] > 1).collect()
}

fn words(entry: &str) -> impl Iterator<Item = &str> {
    entry.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn abbreviated(entry: &str, length: usize, vocabulary: &[Vec<char>]) -> String {
    let (mut short, mut rest) = (String::new(), entry);
    for word in words(entry) {
        let (before, after) = rest.split_once(word).unwrap_or((rest, ""));
        short += before;
        short += &abbreviation(&word.chars().collect::<Vec<_>>(), length, vocabulary);
        rest = after;
    }
    short + rest
}

/// The word's first letters, and each later one at which it parts from another word. A dot stands
/// for the letters left out, as in "Gr.m" and "Gr.f" for Grandmother and Grandfather.
fn abbreviation(word: &[char], length: usize, vocabulary: &[Vec<char>]) -> String {
    let shared = |other: &Vec<char>| word.iter().zip(other).take_while(|(a, b)| a == b).count();
    let partings: Vec<_> = vocabulary.iter().map(shared).collect();
    let mut short = String::new();
    for (place, &letter) in word.iter().enumerate() {
        if place < length || letter.is_numeric() || partings.contains(&place) {
            short.push(letter);
        } else if !short.contains('.') {
            short.push('.');
        }
    }
    if short.chars().count() < word.len() { short } else { word.iter().collect() }
}

#[cfg(test)]
mod tests {
    use super::{Appearance, distinct};

    fn in_columns(columns: usize, entries: &[&str]) -> Vec<String> {
        let look = |entry: &str| Appearance {
            seen: entry.chars().take(columns).collect(),
            is_whole: entry.chars().count() <= columns,
        };
        distinct(entries.iter().map(|&entry| entry.into()).collect(), look)
    }

    #[test]
    fn entries_are_left_alone_or_abbreviated_or_numbered() {
        let loads = ["Grandmother, Grandfather, Anna", "Grandmother, Grandfather, Ben", "Anna"];
        assert_eq!(in_columns(28, &loads), loads);
        assert_eq!(in_columns(22, &loads)[0], "Grandm., Grandf., Anna");
        assert_eq!(in_columns(16, &loads), ["Gr.m, Gr.f, An.", "Gr.m, Gr.f, Ben", "Anna"]);
        assert_eq!(in_columns(9, &["Pond", "Wood", "Pond"]), ["1. Pond", "Wood", "3. Pond"]);
    }
}
