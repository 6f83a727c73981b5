//! The kinds of animal or thing in a puzzle.

use super::naming::{Grammar, in_a_family};
use crate::name;
use crate::photo::Source;
use crate::view::{Figure, Group};
use crate::words::Message;

#[derive(Clone)]
pub struct Kind {
    /// As a file or a command spells it, and the plural of that in English.
    pub name: String,
    pub plural: String,
    pub noun: Message,
    pub figure: Figure,
    /// Where its picture is, if a user made that.
    pub picture: Option<Source>,
    /// Whether there can be only one, who is then "the goat" and not "one goat".
    pub is_unique: bool,
    /// Whether one of them may be given a name and followed. A cabbage may not.
    pub is_alive: bool,
    /// Whether it is somebody such as "Rex", and no kind of thing.
    pub has_own_name: bool,
}

impl Kind {
    pub fn new(name: &str) -> Self {
        Self::described(name, Grammar::default(), None)
    }

    /// A name that every language knows is translated, unless it is given another grammar. With no
    /// figure it has its name's picture, or else is a parcel.
    pub fn described(name: &str, grammar: Grammar<'_>, figure: Option<Figure>) -> Self {
        let known = known(name);
        let is_as_usual = |known: &Known| {
            !grammar.is_given() && grammar.plural.is_none_or(|it| name::same(it, known.plural))
        };
        let (noun, plural) = match known.filter(is_as_usual) {
            Some(known) => {
                (Message::new(known.noun), grammar.plural.unwrap_or(known.plural).into())
            }
            None => (grammar.noun(name), grammar.english_plural(name)),
        };
        let figure = figure.or(picture_of(name)).unwrap_or(Figure("parcel"));
        let is_a_thing = matches!(figure.0, "cabbage" | "parcel" | "boat" | "tree");
        // Somebody with a name of their own needs no other.
        let has_own_name = (known.is_none() || grammar.is_given()) && grammar.is_a_person(name);
        Self {
            name: name.into(),
            plural,
            noun,
            figure,
            picture: None,
            is_unique: false,
            is_alive: !is_a_thing && !has_own_name,
            has_own_name,
        }
    }

    /// A traveller who is called "me" is a child, whom a tale gives a name as it does an animal.
    #[must_use]
    pub fn into_a_traveller(self) -> Self {
        if !self.is_unique || !means_me(&self.name) {
            return self;
        }
        let noun = self.noun.clone().specialised(CHILD);
        Self { noun, is_alive: true, has_own_name: false, ..self }
    }

    /// Whether every language has its noun.
    pub fn is_known(&self) -> bool {
        NOUNS.iter().any(|&(noun, _)| noun == self.noun.key)
    }

    pub fn is_a_child(&self) -> bool {
        self.noun.key == CHILD
    }

    /// Whether a tale with a plot can be about one of these.
    pub fn can_be_the_hero(&self) -> bool {
        self.is_alive || self.has_own_name && self.is_unique
    }

    pub fn counted(&self, count: u32) -> Message {
        self.noun.clone().count(count)
    }
}

const CHILD: &str = "noun-child";

/// In any of the built-in languages.
pub fn means_me(name: &str) -> bool {
    ["me", "myself", "ich", "mich", "yo", "mí", "moi", "je", "ja", "mnie"]
        .contains(&&*name::key(name))
}

/// Each kind's singular and plural.
pub fn spellings(kinds: &[Kind]) -> Vec<[&str; 2]> {
    kinds.iter().map(|kind| [kind.name.as_str(), &kind.plural]).collect()
}

/// A phrase for each kind that has anyone among the counts.
pub fn members(kinds: &[Kind], counts: &[u32]) -> Vec<Message> {
    let mut members = Vec::new();
    for (kind, &count) in kinds.iter().zip(counts) {
        if count > 0 {
            let is_the_one = kind.is_unique || kind.has_own_name && count == 1;
            let key = if is_the_one { "member-only" } else { "member-some" };
            members.push(Message::new(key).with("kind", kind.counted(count)));
        }
    }
    members
}

/// "the wolf" or "a goat".
pub fn any_of(kind: &Kind) -> Message {
    let key = if kind.is_unique { "member-only" } else { "member-any" };
    Message::new(key).with("kind", kind.noun.clone())
}

pub fn groups(kinds: &[Kind], counts: &[u32]) -> Vec<Group> {
    kinds.iter().zip(counts).map(|(kind, &count)| Group { figure: kind.figure, count }).collect()
}

/// A noun that every language has, and its picture.
#[derive(Clone, Copy)]
pub struct Known {
    pub noun: &'static str,
    /// In English.
    pub plural: &'static str,
    pub figure: Figure,
}

/// Each is the key of a noun, and its English plural. The name in the key is that of its picture.
#[rustfmt::skip]
const NOUNS: [(&str, &str); 44] = [
    ("noun-goat", "goats"), ("noun-wolf", "wolves"), ("noun-lion", "lions"),
    ("noun-chicken", "chickens"), ("noun-hen", "hens"), ("noun-cabbage", "cabbages"),
    ("noun-hare", "hares"), ("noun-fox", "foxes"), ("noun-badger", "badgers"),
    ("noun-tortoise", "tortoises"), ("noun-robot", "robots"), ("noun-doll", "dolls"),
    ("noun-dinosaur", "dinosaurs"), ("noun-piglet", "piglets"), ("noun-bear", "bears"),
    ("noun-cub", "cubs"), ("noun-mouse", "mice"), ("noun-cat", "cats"),
    ("noun-dog", "dogs"), ("noun-kitten", "kittens"), ("noun-puppy", "puppies"),
    ("noun-farmer", "farmers"), ("noun-dragon", "dragons"),
    ("noun-owl", "owls"), ("noun-frog", "frogs"), ("noun-duck", "ducks"),
    ("noun-sheep", "sheep"), ("noun-cow", "cows"), ("noun-pony", "ponies"),
    ("noun-elephant", "elephants"), ("noun-monkey", "monkeys"), ("noun-penguin", "penguins"),
    ("noun-hedgehog", "hedgehogs"), ("noun-squirrel", "squirrels"), ("noun-deer", "deer"),
    ("noun-crocodile", "crocodiles"), ("noun-giraffe", "giraffes"), ("noun-snail", "snails"),
    ("noun-unicorn", "unicorns"), ("noun-chameleon", "chameleons"), ("noun-alien", "aliens"),
    ("noun-red-chameleon", "red chameleons"), ("noun-green-chameleon", "green chameleons"),
    ("noun-blue-chameleon", "blue chameleons"),
];

/// The pictures that have no noun.
const OTHER_PICTURES: [&str; 4] = ["fish", "parcel", "boat", "tree"];

pub fn known(name: &str) -> Option<Known> {
    let name = &*name::key(name).replace(' ', "-");
    let &(noun, plural) =
        NOUNS.iter().find(|(noun, _)| noun.strip_prefix("noun-") == Some(name))?;
    let picture = if name == "hen" { "chicken" } else { noun.strip_prefix("noun-")? };
    Some(Known { noun, plural, figure: Figure(picture) })
}

/// The pictures whose skin and hair can be chosen.
pub const PEOPLE: [&str; 7] =
    ["girl", "boy", "mother", "father", "grandmother", "grandfather", "baby"];
pub const SKINS: [&str; 4] = ["light", "tan", "brown", "dark"];
pub const HAIRS: [&str; 5] = ["black", "brown", "blond", "red", "grey"];

/// The picture of a noun that every language has, or of a word for somebody in a family.
pub fn picture_of(name: &str) -> Option<Figure> {
    known(name).map(|known| known.figure).or_else(|| Some(Figure(in_a_family(name)?.0)))
}

/// The picture that a file means by a word, which may be the picture's own name.
pub fn named_picture(typed: &str) -> Option<Figure> {
    pictures().find(|name| name::same(name, typed)).map(Figure).or_else(|| picture_of(typed))
}

/// Every picture that a file may name.
pub fn pictures() -> impl Iterator<Item = &'static str> + Clone {
    let nouns = NOUNS.iter().filter_map(|(noun, _)| noun.strip_prefix("noun-"));
    nouns.filter(|&name| name != "hen").chain(PEOPLE).chain(OTHER_PICTURES)
}
