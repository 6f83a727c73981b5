//! Goats, wolves and lions as one forest of the family, with its challenges on the box.

use std::rc::Rc;

use super::guess::winners;
use super::listing::{Challenge, DialSet, Guessing, Listing, Setup};
use crate::puzzle::forest::Forest;
use crate::puzzle::forest::classic::trio::Species;
use crate::story::cover::Cover;
use crate::story::forest::ForestStory;
use crate::story::forest::classic_proof::kind_of;
use crate::words::Message;

/// The goats, wolves and lions of the original puzzle.
pub const ORIGINAL: [u32; 3] = [17, 55, 6];

pub fn forest(counts: [u32; 3]) -> ForestStory {
    let cover = Cover { title: Message::new("forest-title"), intro: None };
    let kinds = Species::ALL.map(kind_of).into();
    ForestStory { forest: Forest::classic(counts), cover, kinds }
}

/// These counts can be set in the config, whose errors call them by their plurals.
fn dials(counts: [u32; 3], screen: &'static str) -> DialSet {
    let story = forest(counts);
    let mut set = DialSet { screen, has_start_key: true, ..story.clone().dials() };
    for (dial, kind) in set.dials.iter_mut().zip(story.kinds) {
        dial.name = kind.plural;
    }
    set
}

pub fn listing() -> Listing {
    let dials = dials(ORIGINAL, "counts");
    let challenges = Challenge::list([
        (10, dials.preset("forest-easy", &[2, 3, 2])),
        (30, dials.preset("forest-tricky", &[3, 8, 5])),
        (70, dials.preset("forest-hard", &ORIGINAL)),
    ]);
    let listing =
        Listing::new("forest", Message::new("forest-label"), Setup::Dials(Rc::new(dials)));
    let file = Some(include_str!("../../puzzles/magic-forest.toml").into());
    Listing { challenges, file, is_watchable: true, guessing: Some(guessing()), ..listing }
}

/// Herds of up to nine can be drawn in pairs on every display.
fn guessing() -> Guessing {
    let mut dials = dials([2, 3, 4], "guess-counts");
    dials.dials.iter_mut().for_each(|dial| dial.range = 1..=9);
    Guessing { dials: Rc::new(dials), winners }
}
