//! Where a crossing is, what carries its travellers, and the words that follow from that.

use crate::view::Vessel;
use crate::words::Message;

#[derive(Clone)]
pub struct Setting {
    pub vessel: Vessel,
    pub is_in_space: bool,
    /// What a vessel is called that is neither the usual boat on a river nor the lantern, as a
    /// command prints it and as a noun.
    pub name: Option<(String, Message)>,
}

impl Setting {
    pub const RIVER: Self = Self { vessel: Vessel::Boat, is_in_space: false, name: None };
    pub const BRIDGE: Self = Self { vessel: Vessel::Lantern, is_in_space: false, name: None };

    /// Turns a message about a boat on a river into the one for this setting.
    pub fn reword(&self, message: Message) -> Message {
        let tables: &[&[_]] = match &self.name {
            _ if self.vessel == Vessel::Lantern => &[&ON_A_BRIDGE],
            _ if self.is_in_space => &[&IN_SPACE, &WITH_A_VESSEL],
            Some(_) => &[&WITH_A_VESSEL],
            None => &[],
        };
        let mut keys = tables.iter().copied().flatten();
        match (keys.find(|(usual, _)| *usual == message.key), &self.name) {
            (None, _) => message,
            (Some(&(_, key)), None) => message.specialised(key),
            (Some(&(_, key)), Some((_, noun))) => {
                message.specialised(key).with("vessel", noun.clone())
            }
        }
    }
}

#[rustfmt::skip]
const ON_A_BRIDGE: [(&str, &str); 24] = [
    ("river-boat", "bridge-limit"),
    ("play-row", "play-walk"),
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

#[rustfmt::skip]
const WITH_A_VESSEL: [(&str, &str); 19] = [
    ("river-boat", "vessel-limit"),
    ("play-row", "vessel-go"),
    ("file-rowers", "vessel-rowers"),
    ("crossing-hero-only", "vessel-hero"),
    ("crossing-scene", "vessel-scene"),
    ("crossing-hero", "vessel-hero"),
    ("crossing-over", "vessel-over"),
    ("crossing-back", "vessel-back"),
    ("crossing-hero-over", "vessel-hero-over"),
    ("crossing-arrived", "vessel-arrived"),
    ("crossing-hero-end", "vessel-hero-end"),
    ("crossing-impossible", "vessel-impossible"),
    ("crossing-hero-idea", "vessel-hero-idea"),
    ("crossing-smallest", "vessel-smallest"),
    ("crossing-built", "vessel-built"),
    ("crossing-nobody-rows", "vessel-nobody-rows"),
    ("plot-crossing-refrain", "plot-vessel-refrain"),
    ("plot-crossing-help-weight", "plot-vessel-help-weight"),
    ("plot-crossing-help-rowers", "plot-vessel-help-rowers"),
];

#[rustfmt::skip]
const IN_SPACE: [(&str, &str); 8] = [
    ("crossing-once", "space-once"),
    ("crossing-over", "space-over"),
    ("crossing-back", "space-back"),
    ("crossing-again", "space-again"),
    ("crossing-half", "space-half"),
    ("crossing-best", "space-best"),
    ("plot-crossing-refrain", "plot-space-refrain"),
    ("plot-crossing-price-heavy", "plot-space-price-heavy"),
];
