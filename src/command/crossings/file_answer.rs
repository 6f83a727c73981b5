//! A file's crossing as JSON and as plain text.

use serde::Serialize;

use super::notation;
use crate::command::notation::{Attempt, Notation, Place};
use crate::command::table::Vocabulary;
use crate::command::{Answerable, Found};
use crate::puzzle::crossings::{Journey, Load, MOST_KINDS, Plan};
use crate::puzzle::file::names::spellings;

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
        super::json(self, found, |load| self.names(load))
    }
}

impl Notation for Journey {
    fn places(&self, state: Self::State) -> Vec<Place> {
        notation::places(self, state, &spellings(&self.plan().travellers), ["near", "far"])
    }

    fn write_move(&self, load: Load) -> String {
        notation::write_load(&self.names(load))
    }

    fn vocabulary(&self) -> Vocabulary {
        let Plan { travellers, absent, .. } = self.plan();
        notation::vocabulary(self, &[spellings(travellers), spellings(absent)].concat())
    }

    fn read_move(&self, named: &[(usize, u32)]) -> Result<Attempt<Load>, String> {
        let Plan { travellers, absent, .. } = self.plan();
        let counts = notation::counts::<MOST_KINDS>(named);
        if let Some((member, _)) =
            absent.iter().zip(&counts[travellers.len()..]).find(|it| *it.1 > 0)
        {
            return Ok(Err(format!("There is no {} in this puzzle.", member.name)));
        }
        Ok(Ok(Load(counts.map(|count| count.try_into().unwrap_or(u8::MAX)))))
    }
}
