//! The one event loop, with its config and its saved state. It knows no particular device.

mod board;
mod config;
mod event_loop;
mod fault_log;
mod saved;

pub use config::{Config, ConfigError};
pub use event_loop::{Appliance, Host};
pub use fault_log::FaultLog;
pub use saved::Store;
