//! A crossing from a file, over a river or a bridge.

#[cfg(feature = "cli")]
mod answer;
mod loads;
mod rules;
mod telling;

pub use loads::Load;
pub use rules::{Ban, Journey, Plan, Rule, Traits};

pub const MOST_KINDS: usize = 12;

/// Of each kind.
pub const MOST_TRAVELLERS: u16 = 999;
