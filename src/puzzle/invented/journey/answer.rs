//! A file's crossing as JSON and as plain text.

use serde::Serialize;

use super::{Journey, Load};
use crate::command::notation::{Attempt, Notation, Place};
use crate::command::{Answerable, Found};
use crate::puzzle::crossing::{self, notation};
use crate::puzzle::invented::names::spellings;

impl Journey {
    /// A name for each one in a load.
    fn names(&self, load: Load) -> Vec<&str> {
        let travellers = self.plan().travellers.iter().zip(load.0);
        travellers
            .flat_map(|(traveller, count)| vec![traveller.name.as_str(); count.into()])
            .collect()
    }
}

impl Answerable for Journey {
    fn json(&self, found: &Found<Load>) -> impl Serialize {
        crossing::json(self, found, |load| self.names(load))
    }
}

impl Notation for Journey {
    fn places(&self, state: Self::State) -> Vec<Place> {
        notation::places(self, state, &spellings(&self.plan().travellers), ["near", "far"])
    }

    fn write_move(&self, load: Load) -> String {
        notation::write_load(&self.names(load))
    }

    fn read_move(&self, line: &str) -> Result<Attempt<Load>, String> {
        let counts = notation::read_load(self, line, &spellings(&self.plan().travellers))?;
        let count = |kind| counts.get(kind).map_or(0, |&n: &u32| n.try_into().unwrap_or(u8::MAX));
        Ok(Ok(Load(std::array::from_fn(count))))
    }
}
