//! What people call the three numbers of a river's bank.

use crate::cli::table::Columns;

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
