//! Goats, wolves and lions as one forest of the family, with its challenges on the box.

use std::rc::Rc;

use super::guess::winners;
use super::rules::{Meal, Species};
use crate::puzzle::file::Cover;
use crate::puzzle::forests::{Becomes, Cast, Forest};
use crate::vocabulary::{Challenge, Exhibit, Guessing, Message, Setup};

/// The goats, wolves and lions of the original puzzle.
pub const ORIGINAL: [u32; 3] = [17, 55, 6];

pub fn forest(counts: [u32; 3]) -> Forest {
    let cast = |meal: Meal| {
        let [eater, food, becomes] = meal.cast().map(|species| species as usize);
        Cast { eater, food, becomes: Becomes::One(becomes) }
    };
    let cover = Cover { title: Message::new("forest-title"), intro: None };
    let (kinds, casts) = (Species::ALL.map(Species::kind), Meal::ALL.map(cast));
    Forest::new(cover, kinds.into(), casts.into(), Vec::new(), true).starting_with(&counts)
}

pub fn exhibit() -> Exhibit {
    let dials = forest(ORIGINAL).dials();
    let challenges = Challenge::list([
        (10, dials.preset("forest-easy", &[2, 3, 2])),
        (30, dials.preset("forest-tricky", &[3, 8, 5])),
        (70, dials.preset("forest-hard", &ORIGINAL)),
    ]);
    let exhibit =
        Exhibit::new("forest", Message::new("forest-label"), Setup::Dials(Rc::new(dials)));
    Exhibit { challenges, is_watchable: true, guessing: Some(guessing()), ..exhibit }
}

/// Herds of up to nine can be drawn in pairs on every display.
fn guessing() -> Guessing {
    let mut dials = forest([2, 3, 4]).dials();
    dials.screen = "guess-counts";
    dials.dials.iter_mut().for_each(|dial| dial.range = 1..=9);
    Guessing { dials: Rc::new(dials), winners }
}
