//! Where a crossing is, what carries its travellers, and the words that follow from that.

use crate::story::shape::Place;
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

    pub fn place(&self) -> Place {
        match self.vessel {
            _ if self.is_in_space => Place::Space,
            Vessel::Lantern => Place::Bridge,
            _ => Place::River,
        }
    }

    /// Turns a message about a boat on a river into the one for this setting.
    pub fn reword(&self, message: Message) -> Message {
        match &self.name {
            _ if self.vessel == Vessel::Lantern => message.in_variant("bridge"),
            None => message,
            Some((_, noun)) => {
                let message = if self.is_in_space { message.in_variant("space") } else { message };
                message.in_variant("vessel").with("vessel", noun.clone())
            }
        }
    }
}
