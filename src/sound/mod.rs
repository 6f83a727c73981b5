//! Turns the engine's cues into sound: effects, a voice, and a card or a recording to play them on.

mod calls;
#[cfg(feature = "cli")]
mod card;
mod clip;
pub mod effects;
#[cfg(feature = "cli")]
mod mixer;
#[cfg(feature = "cli")]
mod outlet;
#[cfg(feature = "cli")]
mod player;
#[cfg(feature = "cli")]
mod process;
mod score;
mod settings;
mod speaker;
#[cfg(feature = "cli")]
pub mod storyteller;
#[cfg(feature = "cli")]
mod system;
#[cfg(feature = "cli")]
mod tape;
mod tunes;
#[cfg(feature = "cli")]
mod voice;

#[cfg(feature = "cli")]
pub use card::CardChoice;
#[cfg(all(test, feature = "cli"))]
pub use clip::{Clip, samples_in};
#[cfg(feature = "web")]
pub use clip::{RATE, gain};
#[cfg(feature = "cli")]
pub use player::Player;
pub use settings::{SoundSettings, VoiceChoice};
pub use speaker::{Faults, Manner, Speaker};
#[cfg(feature = "cli")]
pub use system::SoundSystem;
#[cfg(feature = "cli")]
pub use tape::{Heard, Tape};
#[cfg(feature = "cli")]
pub use voice::SpeechEngine;
