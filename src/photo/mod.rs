//! A photo or a file of a child's drawing, made into a small figure with nothing around it.
//!
//! The steps are `decode`, then `sheet` to find what was drawn on, `ink` to tell the drawing from
//! that, and `figure` to make one whole shape of it.

mod cutout;
mod decode;
mod figure;
mod grid;
mod ink;
mod memory;
mod problem;
mod ruling;
mod sheet;
mod shrink;
mod source;
#[cfg(test)]
pub mod tests;

pub use cutout::{Colour, Cutout};
pub use problem::{MOST_BYTES, Problem};
use sheet::Subject;
pub use source::{Refusal, Source};

/// The drawing in the bytes of a PNG or a JPEG.
pub fn cut_out(file: &[u8]) -> Result<Cutout, Problem> {
    let figure = match sheet::find(decode::upright(file)?) {
        Subject::Paper { photo, sheet } => {
            ink::find(&photo, &sheet).and_then(|ink| figure::on_paper(&ink))
        }
        Subject::Lines(lines) => Some(figure::filled(&lines)),
        Subject::Figure(figure) => Some(figure),
    };
    figure.as_ref().and_then(Cutout::cropped).ok_or(Problem::Blank)
}

/// The same for the page's pad, on which whatever is not transparent was drawn.
#[cfg(any(test, feature = "web"))]
pub fn cut_out_of_the_pad(png: &[u8]) -> Result<Cutout, Problem> {
    let lines = sheet::opaque_colours(&decode::upright(png)?);
    Cutout::cropped(&figure::filled(&lines)).ok_or(Problem::Blank)
}
