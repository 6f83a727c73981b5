//! The animals and travellers of a file, as nouns and pictures.

use crate::name;
use crate::puzzle::cast::{self, Kind};
use crate::vocabulary::{Figure, Message};

/// The pictures of those that have none, each a letter or a digit.
const BADGES: &str = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone)]
pub struct Member {
    /// As the file spells it.
    pub name: String,
    pub plural: Option<String>,
    /// The plural in English: the file's, a known noun's, or else the name and an s.
    pub english_plural: String,
    pub count: u16,
    pub picture: Option<Figure>,
}

impl Member {
    pub fn new(name: String, plural: Option<String>, count: u16, picture: Option<Figure>) -> Self {
        let known = cast::known(&name::key(&name)).map(|known| known.plural.to_owned());
        let english_plural = plural.clone().or(known).unwrap_or_else(|| format!("{name}s"));
        Self { name, plural, english_plural, count, picture }
    }

    /// Whether a typed name means this one. Its plural will do too.
    pub fn answers_to(&self, typed: &str) -> bool {
        let typed = name::key(typed);
        [&self.name, &self.english_plural].into_iter().any(|own| name::key(own) == typed)
    }

    /// A name that every language knows is translated, unless the file gives it another plural.
    pub fn kind(&self, is_unique: bool) -> Kind {
        let known = cast::known(&name::key(&self.name));
        let is_as_usual = |known: &cast::Known| {
            self.plural.as_ref().is_none_or(|plural| name::key(plural) == known.plural)
        };
        let noun = match known.filter(is_as_usual) {
            Some(known) => Message::new(known.noun),
            None => Message::named(&self.name, self.plural.as_deref()),
        };
        let figure = self.picture.unwrap_or(Figure("parcel"));
        // Somebody with a name of their own needs no other.
        let has_own_name = known.is_none() && self.name.starts_with(char::is_uppercase);
        Kind { noun, figure, is_unique, is_alive: cast::is_alive(figure) && !has_own_name }
    }

    /// The pictures that would suit it, the best first: its name's own, a badge with its initial or
    /// with another of its letters, a digit, and last any badge.
    fn suitable_pictures(&self) -> impl Iterator<Item = Figure> {
        let own = cast::known(&name::key(&self.name)).map(|known| known.figure);
        let letters = self.name.chars().filter_map(name::bare_letter).chain(BADGES.chars());
        let badge = |letter: char| {
            BADGES.find(letter.to_ascii_uppercase()).map(|place| Figure(&BADGES[place..=place]))
        };
        own.into_iter().chain(letters.filter_map(badge))
    }
}

/// Gives each member that has no picture one that no other member has. Everybody's first choice
/// comes before anybody's second.
pub fn give_pictures(members: &mut [Member]) {
    for choices in [1, usize::MAX] {
        for i in 0..members.len() {
            let is_free = |&figure: &Figure| members.iter().all(|it| it.picture != Some(figure));
            let free = members[i].suitable_pictures().take(choices).find(is_free);
            members[i].picture = members[i].picture.or(free);
        }
    }
}

/// The place of the member that a typed name means, or what to type instead.
pub fn find(members: &[Member], typed: &str) -> Result<usize, String> {
    let by_name = members.iter().position(|member| name::key(&member.name) == name::key(typed));
    by_name
        .or_else(|| members.iter().position(|member| member.answers_to(typed)))
        .ok_or_else(|| name::unknown(typed, members.iter().map(|member| member.name.as_str())))
}

/// Each member's singular and plural.
pub fn spellings(members: &[Member]) -> Vec<[&str; 2]> {
    members.iter().map(|member| [member.name.as_str(), &member.english_plural]).collect()
}

/// What every file has.
#[derive(Clone)]
pub struct Cover {
    pub title: Message,
    pub intro: Option<String>,
}
