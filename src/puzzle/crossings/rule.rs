//! The kinds of rule that a crossing may have: what each forbids, and how it is put into words.

use crate::puzzle::cast::{Kind, any_of};
use crate::puzzle::telling::narration::meal_picture;
use crate::vocabulary::{Arg, Message, Picture};

#[derive(Clone)]
pub struct Rule {
    pub ban: Ban,
    /// Any one of these lifts the ban.
    pub unless: Vec<usize>,
    pub in_boat: bool,
    /// Set if the rule keeps one kind from eating another. A daydream then shows that meal.
    pub danger: Option<&'static Danger>,
}

/// Each number is an index into the description's `kinds`.
#[derive(Clone)]
pub enum Ban {
    /// One of each of these together.
    Together(Vec<usize>),
    /// More of the first kinds together than of the second, where there is any of the second.
    More(Vec<usize>, Vec<usize>),
}

/// The keys of the sentences about a rule that has an eater and its food.
pub struct Danger {
    pub rule: &'static str,
    pub refusal: &'static str,
    pub close_call: &'static str,
    /// What those sentences call the eater and the food.
    pub variables: [&'static str; 2],
}

impl Rule {
    pub fn is_broken_by(&self, counts: &[u16]) -> bool {
        let is_banned = match self.ban {
            Ban::Together(ref kinds) => kinds.iter().all(|&kind| counts[kind] > 0),
            Ban::More(ref more, ref than) => {
                (1..total(more, counts)).contains(&total(than, counts))
            }
        };
        is_banned && self.unless.iter().all(|&kind| counts[kind] == 0)
    }

    /// Whether a bank that keeps the rule is only just safe.
    pub fn is_a_close_call(&self, counts: &[u16]) -> bool {
        match self.ban {
            Ban::Together(ref kinds) => kinds.iter().all(|&kind| counts[kind] > 0),
            Ban::More(ref more, ref than) => {
                total(than, counts) > 0 && total(more, counts) == total(than, counts)
            }
        }
    }

    /// The same rule among kinds that have new places. `None` if one that it needs has no place,
    /// since nobody can break it then.
    pub fn renumbered(self, place: impl Fn(usize) -> Option<usize>) -> Option<Self> {
        let ban = match self.ban {
            Ban::Together(kinds) => {
                Ban::Together(kinds.into_iter().map(&place).collect::<Option<_>>()?)
            }
            Ban::More(more, than) => {
                let present = |kinds: Vec<usize>| {
                    Some(kinds.into_iter().filter_map(&place).collect::<Vec<_>>())
                        .filter(|it| !it.is_empty())
                };
                Ban::More(present(more)?, present(than)?)
            }
        };
        Some(Self { ban, unless: self.unless.into_iter().filter_map(place).collect(), ..self })
    }

    /// A tale says it in the past tense, and Play in the present.
    pub fn sentence(&self, kinds: &[Kind], is_past: bool) -> Message {
        let banned = match self.ban {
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
        let sentence = self.sentence_around(banned, kinds, is_past);
        let sentence = match &self.ban {
            Ban::Together(only) if only.len() == 1 && !self.unless.is_empty() => {
                sentence.specialised("file-never-without").with("who", any_of(&kinds[only[0]]))
            }
            _ => sentence,
        };
        self.with_its_scope(sentence, is_past)
    }

    /// Says so if the rule does not hold on the way.
    pub fn with_its_scope(&self, sentence: Message, is_past: bool) -> Message {
        if self.in_boat {
            return sentence;
        }
        sentence
            .clone()
            .specialised("file-rule-on-land")
            .with("rule", sentence)
            .with("past", is_past)
    }

    /// Makes a sentence of a phrase that says what is banned, with this rule's guards.
    pub fn sentence_around(&self, banned: Message, kinds: &[Kind], is_past: bool) -> Message {
        let key = if self.unless.is_empty() { "file-rule" } else { "file-rule-unless" };
        let guards = Arg::one_of(any_of_each(kinds, &self.unless));
        let banned = banned.with("past", is_past);
        Message::new(key).with("ban", banned).with("guards", guards).with("past", is_past)
    }

    /// The kinds that it keeps apart, or whose numbers it compares.
    pub fn kinds(&self) -> Vec<usize> {
        match self.ban {
            Ban::Together(ref kinds) => kinds.clone(),
            Ban::More(ref more, ref than) => [&more[..], than].concat(),
        }
    }

    /// Gives a sentence of the rule's danger the eater and the food, with their counts on a bank.
    pub fn about(&self, mut sentence: Message, kinds: &[Kind], counts: Option<&[u16]>) -> Message {
        let variables = self.danger.iter().flat_map(|danger| danger.variables);
        for (variable, kind) in variables.zip(self.eater_and_food()) {
            let count = counts.map_or(1, |counts| counts[kind]);
            sentence = sentence.with(variable, kinds[kind].counted(count.into()));
        }
        sentence
    }

    pub fn meal(&self, kinds: &[Kind]) -> Picture {
        let [eater, food] = self.eater_and_food().map(|kind| kinds[kind].figure);
        meal_picture(eater, food, eater)
    }

    pub fn eater_and_food(&self) -> [usize; 2] {
        match self.ban {
            Ban::Together(ref kinds) => [kinds[0], kinds[kinds.len() - 1]],
            Ban::More(ref more, ref than) => [more[0], than[0]],
        }
    }
}

/// How many there are of some kinds together.
#[inline]
pub fn total(kinds: &[usize], counts: &[u16]) -> u16 {
    kinds.iter().map(|&kind| counts[kind]).sum()
}

/// "the wolf" or "a goat", for each of some kinds.
pub fn any_of_each(kinds: &[Kind], places: &[usize]) -> Vec<Message> {
    places.iter().map(|&place| any_of(&kinds[place])).collect()
}
