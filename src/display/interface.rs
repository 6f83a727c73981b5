//! What the box asks of any display.

use std::time::Duration;

use super::wiring::Sent;
use crate::render::Drawing;
use crate::view::Light;

/// A display that is kept showing the latest drawing, whatever happens to it.
pub trait Display {
    /// Takes the picture to show next. Pictures are never queued.
    fn draw(&mut self, drawing: &Drawing);

    /// Brings the glass as near to that picture and this light as it can be now, without waiting.
    fn present(&mut self, light: Light, now: Duration);

    /// When [`present`](Self::present) has work to do even if nothing changes.
    fn deadline(&self) -> Option<Duration>;

    /// Whether it is part of the way through its set-up.
    fn is_starting(&self) -> bool;

    /// Why the glass is not showing what it should.
    fn fault(&self) -> Option<&str>;

    /// Goes dark now, whatever is known of the device.
    fn switch_off(&mut self) -> Sent;
}
