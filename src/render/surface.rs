//! What the renderer must know of a display.

use embedded_graphics::prelude::Size;

use super::pixels::px;
use crate::view::Button;

/// From this width and height on, a colour display has larger type and pictures.
const FINE: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    /// In pixels, or in characters.
    pub size: Size,
    pub medium: Medium,
    /// The buttons beside the glass, clockwise from its top left corner.
    pub corners: Option<[Option<Button>; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Monochrome,
    Colour,
    Characters,
}

impl Surface {
    /// How many of the display's pixels one of the layout's is, each way.
    pub(super) fn scale(self) -> i32 {
        if self.size.width.min(self.size.height) >= FINE { 2 } else { 1 }
    }

    /// The width and the height in the layout's pixels.
    pub(super) fn room(self) -> (i32, i32) {
        (px(self.size.width) / self.scale(), px(self.size.height) / self.scale())
    }
}
