//! One file for each kind of screen.

mod attract;
mod dials;
mod languages;
mod menu;
mod pages;
mod play;
mod race;
mod reader;
mod self_test;
mod solving;
mod tale;
mod watch;

pub use attract::Attract;
pub use dials::Dials;
pub use languages::Languages;
pub use menu::{Entry, Menu};
pub use pages::Pages;
pub use play::Play;
pub use race::Race;
pub use self_test::SelfTest;
pub use tale::TaleScreen;
pub use watch::Watch;
