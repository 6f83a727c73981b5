//! Pictures into the fewest bytes, with one folder for each family of displays.

pub mod oled;
