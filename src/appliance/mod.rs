//! The whole box as one step, with its config and its saved state. It knows no particular device.

mod config;
mod fault_log;
mod languages;
pub mod pictures;
mod saved;
mod sounding;
mod step;

pub use config::{
    Board, CARD_PUZZLES, Config, ConfigError, I2S_PINS, Pins, SANDBOX_ADVICE, board_named, boards,
    is_hidden_from_the_service,
};
pub use fault_log::FaultLog;
#[cfg(feature = "web")]
pub use saved::SeriesFormat;
#[cfg(feature = "cli")]
pub use saved::usual_state_folder;
#[cfg(any(test, feature = "web"))]
pub use saved::{Format, ProgressFormat};
pub use step::Appliance;
