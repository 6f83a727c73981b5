//! What the box asks of the layout for any display.

use super::drawing::Drawing;
use crate::view::{Ruler, View};

/// Lays views out for one display, in one language.
pub trait Render: Ruler {
    fn compose(&self, view: &View) -> Drawing;
}
