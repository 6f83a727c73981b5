//! Gestures, screens and idling.

pub mod gesture;
pub mod idle;
pub mod settings;
