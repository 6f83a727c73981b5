//! A [`View`](crate::vocabulary::View) onto any embedded-graphics `DrawTarget`, laid out for its size.
//!
//! A view is first composed into a [`Drawing`], which is a list of text, sprites and shapes.

mod art;
mod bitmap;
#[cfg(test)]
mod blemish;
mod canvas;
mod card;
mod column;
mod drawing;
mod font;
mod hints;
mod ink;
mod pictures;
mod renderer;
mod views;
mod wrap;

pub use drawing::Drawing;
pub use renderer::Renderer;

/// A count as a number of pixels.
fn px(n: impl TryInto<i32>) -> i32 {
    n.try_into().unwrap_or(i32::MAX)
}
