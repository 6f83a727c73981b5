//! A forest with all that its tale needs: its rule and its own words.

use std::ops::Deref;

use crate::puzzle::forest::Forest;
use crate::search::Puzzle;
use crate::story::cast::Kind;
use crate::story::cover::Cover;
use crate::story::shape::Place;
use crate::view::Scenery;
use crate::words::Message;

/// Its rules are those of the [`Forest`] that it dereferences to.
#[derive(Clone)]
pub struct ForestStory {
    pub forest: Forest,
    pub cover: Cover,
    pub kinds: Vec<Kind>,
}

impl Deref for ForestStory {
    type Target = Forest;

    fn deref(&self) -> &Forest {
        &self.forest
    }
}

impl ForestStory {
    pub fn scenery(&self) -> Scenery {
        if self.as_classic(self.start()).is_some() {
            Scenery::default()
        } else {
            Place::Wood.scenery(&self.kinds)
        }
    }

    /// What a way of this cost has achieved, to complete "The best is ...".
    pub fn score(&self, cost: usize) -> Message {
        Message::new(if self.goal.is_empty() { "forest-score" } else { "meetings" })
            .count(self.forest.points(cost))
    }

    /// The same story, with other counts.
    pub fn starting_with(&self, counts: &[u32]) -> Self {
        Self { forest: self.forest.starting_with(counts), ..self.clone() }
    }
}
