//! One file for each kind of screen.

mod attract;
mod dials;
mod grown_ups;
mod languages;
mod menu;
mod pages;
mod play;
mod race;
mod reader;
mod recital;
mod self_test;
mod solving;
mod tale;
mod watch;

pub use attract::Attract;
pub use dials::Dials;
pub use grown_ups::GrownUps;
pub use languages::Languages;
pub use menu::{Entry, Menu};
pub use pages::Pages;
pub use play::Play;
pub use race::Race;
pub use self_test::SelfTest;
pub use tale::TaleScreen;
pub use watch::Watch;
