//! The three species in words and pictures.

use super::rules::{Forest, Species};
use crate::vocabulary::{Arg, Figure, Group, Message, Picture, Scene};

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

    pub(super) fn counts_scene(self) -> Scene {
        let group =
            |species: Species| Group { figure: species.figure(), count: self.count(species) };
        let herds = Arg::series(Species::ALL.map(|species| self.herd(species)));
        Scene {
            picture: Picture::Herds(Species::ALL.map(group).into()),
            caption: Some(Message::new("forest-tally").with("herds", herds)),
        }
    }
}
