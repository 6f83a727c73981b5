//! The river's states and loads as plain text.

use super::notation;
use crate::command::notation::{Attempt, Bank, Notation, Place};
use crate::command::table::{Columns, Vocabulary};
use crate::puzzle::river::{Animals, Banks, River, Side};

const NAMES: [[&str; 2]; 2] = [["chicken", "chickens"], ["wolf", "wolves"]];

#[rustfmt::skip]
pub const COLUMNS: Columns = Columns {
    names: ["chickens", "wolves", "boat"],
    stems: [
        &["chick", "chk", "hen", "mission", "sheep", "huhn", "hühn", "huehn", "gallin", "poll", "poul", "kur"],
        &["wolf", "wolv", "wlf", "wlv", "cannib", "wölf", "woelf", "lobo", "loup", "wilk"],
        &["boat", "raft", "boot", "bote", "barc", "bateau", "barque", "łód", "łod", "lodz"],
    ],
    initials: [&["c", "ch", "nc"], &["w", "nw"], &["b", "bt"]],
};

impl Notation for River {
    fn places(&self, banks: Banks) -> Vec<Place> {
        notation::places(self, banks, &NAMES, ["left", "right"])
    }

    fn write_move(&self, load: Animals) -> String {
        format!("{},{}", load.chickens, load.wolves)
    }

    fn vocabulary(&self) -> Vocabulary {
        notation::vocabulary(self, &NAMES)
    }

    fn read_move(&self, named: &[(usize, u32)]) -> Result<Attempt<Animals>, String> {
        let [chickens, wolves] = notation::counts(named);
        Ok(Ok(Animals { chickens, wolves }))
    }

    fn fields_of_a_move(&self) -> &[&str] {
        &COLUMNS.names[..2]
    }

    fn columns(&self) -> Option<&'static Columns> {
        Some(&COLUMNS)
    }

    fn banks(&self, banks: Banks) -> [Bank; 2] {
        [Side::Left, Side::Right].map(|side| {
            let Animals { chickens, wolves } = self.bank(banks, side);
            [chickens, wolves, (banks.boat == side).into()]
        })
    }
}
