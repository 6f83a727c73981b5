//! What the buttons do, and the lists that they pick from.

use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Down,
    Select,
    Back,
}

impl Button {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Select, Self::Back];
}

/// What the buttons do. One that does nothing has no hint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub back: Option<Message>,
    pub up_down: Option<Message>,
    pub select: Option<Message>,
}

impl Hints {
    /// For a screen on which something is picked.
    pub fn picking() -> Self {
        Self::default().back("hint-back").up_down(Message::new("hint-pick")).select("hint-go")
    }

    #[must_use]
    pub fn back(self, key: &'static str) -> Self {
        Self { back: Some(Message::new(key)), ..self }
    }

    #[must_use]
    pub fn up_down(self, message: Message) -> Self {
        Self { up_down: Some(message), ..self }
    }

    #[must_use]
    pub fn select(self, key: &'static str) -> Self {
        Self { select: Some(Message::new(key)), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub labels: Vec<Message>,
    pub selected: usize,
}
