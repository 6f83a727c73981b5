//! The three species in words and pictures, and the forest as a food chain.

use super::frontier::solve;
use super::rules::{Forest, Meal, Species};
use crate::puzzle::cast::Kind;
use crate::puzzle::forests::{Cast, FoodChain};
use crate::puzzle::telling::dice::Dice;
use crate::vocabulary::{Figure, Message};

impl Species {
    pub(super) fn noun(self) -> Message {
        Message::new(match self {
            Self::Goat => "noun-goat",
            Self::Wolf => "noun-wolf",
            Self::Lion => "noun-lion",
        })
    }

    pub(super) fn figure(self) -> Figure {
        Figure(match self {
            Self::Goat => "goat",
            Self::Wolf => "wolf",
            Self::Lion => "lion",
        })
    }
}

impl Forest {
    /// A species' noun, with its count here.
    pub(super) fn herd(self, species: Species) -> Message {
        species.noun().count(self.count(species))
    }

    /// Who lives in a stable forest.
    pub(super) fn survivors(self) -> Message {
        self.survivor().map_or(Message::new("nobody"), |species| self.herd(species))
    }
}

impl FoodChain for Forest {
    fn title(&self) -> Message {
        Message::new("forest-title")
    }

    fn kinds(&self) -> Vec<Kind> {
        ["goat", "wolf", "lion"].map(|name| Kind::new(name, None, None)).into()
    }

    fn counts(&self, forest: Self) -> Vec<u32> {
        forest.0.into()
    }

    fn cast(&self, meal: Meal) -> Cast {
        let [eater, food, becomes] = meal.cast().map(|species| species as usize);
        Cast { eater, food, becomes }
    }

    fn spell(&self, dice: Dice) -> Vec<Message> {
        vec![dice.draw("forest-spell")]
    }

    fn ties(&self, ending: Self) -> Vec<Vec<u32>> {
        solve(*self)
            .endings
            .into_iter()
            .filter(|&other| other != ending)
            .map(|tie| tie.0.into())
            .collect()
    }
}
