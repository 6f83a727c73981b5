//! Pictures into the fewest bytes, with one folder for each family of displays.

pub mod oled;

use std::time::Duration;

use embedded_graphics::prelude::Size;

use crate::render::Drawing;
use crate::vocabulary::Light;

/// A display that is kept showing the latest drawing, whatever happens to it.
pub trait Display {
    fn size(&self) -> Size;

    /// Takes the picture to show next. Pictures are never queued.
    fn draw(&mut self, drawing: &Drawing);

    /// Brings the glass as near to that picture and this light as it can be now, without waiting.
    fn present(&mut self, light: Light, now: Duration);

    /// When [`present`](Self::present) has work to do even if nothing changes.
    fn deadline(&self) -> Option<Duration>;

    /// Why the glass is not showing what it should.
    fn fault(&self) -> Option<&str>;

    /// Goes dark now, whatever is known of the device.
    fn switch_off(&mut self) -> Result<(), String>;
}
