//! The box without a Pi: the real loop and the real panel bytes, decoded by a model of the panel.
//!
//! ```
//! let mut talebox = talebox::sim::Simulator::new("size = \"128x32\"")?;
//! talebox.press("select,select,select,hold:select:1000")?;
//! assert!(talebox.report().text.contains(&"23 lions".to_owned()));
//! # Ok::<(), talebox::sim::Error>(())
//! ```

#[cfg(feature = "cli")]
mod glyphs;
mod headless;
pub(crate) mod image;
#[cfg(feature = "cli")]
mod keys;
mod models;
pub(crate) mod module;
#[cfg(feature = "cli")]
mod mosaic;
#[cfg(feature = "cli")]
pub(crate) mod picture;
mod script;
#[cfg(feature = "cli")]
pub(crate) mod terminal;
#[cfg(test)]
mod tests;

pub use headless::{Error, Report, Simulator};
pub(crate) use script::Script;
