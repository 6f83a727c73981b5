//! A crossing's rules, put into words.

use crate::puzzle::crossing::rule::{Ban, Rule};
use crate::story::cast::{Kind, any_of};
use crate::story::narration::meal_picture;
use crate::view::Picture;
use crate::words::{Arg, Message};

/// The keys of the sentences about a rule that has an eater and its food.
pub struct Danger {
    pub rule: &'static str,
    pub refusal: &'static str,
    /// What those sentences call the eater and the food.
    pub variables: [&'static str; 2],
}

/// A tale says it in the past tense, and Play in the present.
pub fn sentence(rule: &Rule, kinds: &[Kind], is_past: bool) -> Message {
    let banned = match rule.ban {
        Ban::Together(ref places) => {
            let who = Arg::all_of(any_of_each(kinds, places));
            Message::new("file-never").with("who", who).count(places.len())
        }
        Ban::More(ref more, ref than) => {
            let nouns =
                |places: &[usize]| Arg::all_of(places.iter().map(|&it| kinds[it].noun.clone()));
            Message::new("file-never-more").with("more", nouns(more)).with("than", nouns(than))
        }
    };
    let sentence = sentence_around(rule, banned, kinds, is_past);
    let sentence = match &rule.ban {
        Ban::Together(only) if only.len() == 1 && !rule.unless.is_empty() => {
            sentence.specialised("file-never-without").with("who", any_of(&kinds[only[0]]))
        }
        _ => sentence,
    };
    with_its_scope(rule, sentence, is_past)
}

/// Says so if the rule does not hold on the way.
pub fn with_its_scope(rule: &Rule, sentence: Message, is_past: bool) -> Message {
    if rule.in_boat {
        return sentence;
    }
    sentence.clone().specialised("file-rule-on-land").with("rule", sentence).with("past", is_past)
}

/// Makes a sentence of a phrase that says what is banned, with this rule's guards.
pub fn sentence_around(rule: &Rule, banned: Message, kinds: &[Kind], is_past: bool) -> Message {
    let key = if rule.unless.is_empty() { "file-rule" } else { "file-rule-unless" };
    let guards = Arg::one_of(any_of_each(kinds, &rule.unless));
    let banned = banned.with("past", is_past);
    Message::new(key).with("ban", banned).with("guards", guards).with("past", is_past)
}

/// Gives a sentence of the rule's danger the eater and the food, with their counts on a bank.
pub fn about(
    danger: &Danger,
    rule: &Rule,
    mut sentence: Message,
    kinds: &[Kind],
    counts: Option<&[u16]>,
) -> Message {
    for (variable, kind) in danger.variables.into_iter().zip(rule.eater_and_food()) {
        let count = counts.map_or(1, |counts| counts[kind]);
        sentence = sentence.with(variable, kinds[kind].counted(count.into()));
    }
    sentence
}

pub fn meal(rule: &Rule, kinds: &[Kind]) -> Picture {
    let [eater, food] = rule.eater_and_food().map(|kind| kinds[kind].figure);
    meal_picture(eater, food, eater)
}

/// "the wolf" or "a goat", for each of some kinds.
pub fn any_of_each(kinds: &[Kind], places: &[usize]) -> Vec<Message> {
    places.iter().map(|&place| any_of(&kinds[place])).collect()
}
