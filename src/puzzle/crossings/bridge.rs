//! The words that a bridge and a lantern have in place of a river's and a boat's.

#[rustfmt::skip]
const KEYS: [(&str, &str); 22] = [
    ("crossing-once", "bridge-once"),
    ("crossing-hero", "bridge-hero"),
    ("crossing-hero-only", "bridge-hero"),
    ("crossing-over", "bridge-over"),
    ("crossing-back", "bridge-back"),
    ("crossing-again", "bridge-again"),
    ("crossing-hero-over", "bridge-hero-over"),
    ("crossing-hero-back", "bridge-hero-back"),
    ("crossing-arrived", "bridge-arrived"),
    ("crossing-hero-end", "bridge-hero-end"),
    ("crossing-scene", "bridge-scene"),
    ("crossing-impossible", "bridge-impossible"),
    ("crossing-hero-idea", "bridge-hero-idea"),
    ("crossing-smallest", "bridge-smallest"),
    ("crossing-built", "bridge-built"),
    ("crossing-impossible-detail", "bridge-impossible-detail"),
    ("crossing-needs", "bridge-needs"),
    ("crossing-nobody-rows", "bridge-nobody-rows"),
    ("plot-crossing-refrain", "plot-bridge-refrain"),
    ("plot-crossing-help-weight", "plot-bridge-help-weight"),
    ("plot-crossing-help-rowers", "plot-bridge-help-rowers"),
    ("file-rowers", "bridge-bearers"),
];

pub fn key(usual: &'static str) -> &'static str {
    KEYS.iter().find(|&&(own, _)| own == usual).map_or(usual, |&(_, bridge)| bridge)
}
