//! A crossing with all that its tale needs: its cast, its setting and its own words.

use std::ops::Deref;

use super::rule_words::Danger;
use super::setting::Setting;
use crate::puzzle::Side;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::crossing::state::Load;
use crate::story::cast::{self, Kind};
use crate::view::{Figure, Scenery};
use crate::words::{Arg, Message};

/// Its rules are those of the [`Crossing`] that it dereferences to.
#[derive(Clone)]
pub struct CrossingStory {
    pub crossing: Crossing,
    pub kinds: Vec<Kind>,
    /// The kinds whose count is 0. They take no part, but a checked path may name them.
    pub absent: Vec<Kind>,
    pub setting: Setting,
    /// The ferryman, if the crossing has one.
    pub rower: Option<Figure>,
    /// Set if each rule keeps one kind from eating another. A daydream then shows that meal.
    pub danger: Option<&'static Danger>,
    pub wording: Wording,
}

impl Deref for CrossingStory {
    type Target = Crossing;

    fn deref(&self) -> &Crossing {
        &self.crossing
    }
}

impl CrossingStory {
    /// With a boat on a river, and the usual wording.
    pub fn new(crossing: Crossing, title: Message, kinds: Vec<Kind>) -> Self {
        let wording = Wording::usual(title, &kinds);
        Self {
            crossing,
            kinds,
            absent: Vec::new(),
            setting: Setting::RIVER,
            rower: None,
            danger: None,
            wording,
        }
    }

    /// What a way of this cost has achieved, to complete "The best is ...".
    pub fn score(&self, cost: usize) -> Message {
        Message::new(if self.is_timed() { "minutes" } else { "crossings" }).count(cost)
    }

    pub fn scenery(&self) -> Scenery {
        self.setting.place().scenery(&self.kinds)
    }

    /// The picture of what a cost counts.
    pub fn sign(&self) -> &'static str {
        if self.is_timed() { "clock" } else { "trips" }
    }

    /// A figure for each traveller in a load.
    pub fn figures_in(&self, load: Load) -> Vec<Figure> {
        self.kinds
            .iter()
            .zip(load.0)
            .flat_map(|(kind, count)| vec![kind.figure; count.into()])
            .collect()
    }

    pub fn bank_name(&self, side: Side) -> Message {
        Message::new(self.wording.banks[side as usize])
    }

    /// Everyone among some counts, as a list for a sentence.
    pub fn party(&self, counts: &[u32]) -> Arg {
        Arg::all_of(cast::members(&self.kinds, counts))
    }
}

/// The text and the pictures that are particular to one crossing.
#[derive(Clone)]
pub struct Wording {
    pub title: Message,
    /// Who is on the title card, and who on the last.
    pub cast: Vec<Figure>,
    pub emblem: Figure,
    /// The keys of the names of the left bank and the right.
    pub banks: [&'static str; 2],
    /// The opening in its author's own words, which takes the place of the usual one.
    pub intro: Option<Message>,
    /// Who wants to go where, and what makes that hard besides a file's rules. Each telling draws
    /// its own wording of each.
    pub arrival: Vec<Message>,
    pub hardships: Vec<Message>,
    /// The goal as Play says it, and what limits a load, a page to a sentence.
    pub goal: Message,
    pub limits: Vec<(Limit, Message)>,
    /// The keys of the refusals of a load that is too large, and of one in which nobody rows.
    pub too_many: &'static str,
    pub nobody_rows: &'static str,
}

#[derive(Clone, Copy)]
pub enum Limit {
    Seats,
    Rowers,
    Weight,
    Minutes,
    Deadline,
}

impl Wording {
    /// For a crossing from the near bank to the far one. Its lists of sentences are left empty.
    fn usual(title: Message, kinds: &[Kind]) -> Self {
        let cast: Vec<_> = kinds.iter().take(3).map(|kind| kind.figure).collect();
        Self {
            title,
            emblem: cast.first().copied().unwrap_or(Figure("boat")),
            cast,
            banks: ["bank-near", "bank-far"],
            intro: None,
            arrival: Vec::new(),
            hardships: Vec::new(),
            goal: Message::new("crossing-goal"),
            limits: Vec::new(),
            too_many: "crossing-too-many",
            nobody_rows: "crossing-nobody-rows",
        }
    }
}
