//! Frames into the fewest controller bytes, on any embedded-hal bus.

mod driver;
mod frame;
mod link;
mod memory;
mod model;
mod reset;
mod wire;

pub use driver::Panel;
pub use frame::{Frame, Height, WIDTH};
pub use model::{ADDRESSES, Chip, Model};
pub use reset::RESET_TIME;
pub use wire::Wiring;
pub use wire::probe;
