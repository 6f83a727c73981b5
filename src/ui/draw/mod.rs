//! Fonts, sprites and the pictures made of them.

mod canvas;
mod card;
mod font;
mod hints;
mod layout;
mod list;
mod scene;
pub mod sprites;

pub use canvas::{At, Canvas, WIDTH, px};
pub use font::Font;
pub use hints::Hints;
pub use layout::Layout;
pub use list::List;
pub use scene::{compact_scene, scene, scene_height};
